import pytest

from benchmarks.skills.measures import multi_label, pooled


def test_switchs_measures_flatter_a_tagger_that_misses_a_rare_skill():
    truth = [{"common"}, {"common"}, {"common", "rare"}, set()]
    given = [{"common"}, {"common"}, {"common"}, set()]
    assert multi_label(truth, given, ["common", "rare", "absent"]) == pytest.approx(
        {"macro_f1": 1 / 2, "micro_f1": 6 / 7, "per_sample_f1": 11 / 12, "any_match": 1}
    )


def test_the_wrong_misstep_is_a_false_accusation():
    scores = pooled(
        [{"judging"}, {"judging"}], [{"judging"}, {"minimizing"}], ["judging", "minimizing"]
    )
    assert (scores["precision"], scores["recall"]) == (0.5, 0.5)
