"""Trains the whole-sentence classifier on our own corpora: `python -m models.turn_end.train`."""

import json
import re
from pathlib import Path
from random import Random

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier

from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.settings import Settings
from voicesim.speech.completeness import WEIGHTS, ending_features

MODELS = Path(__file__).parent.parent


def read_sentences() -> list[str]:
    texts = []
    for path in sorted(MODELS.glob("tagger/corpus/written-*.jsonl")):
        for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            texts += [record["client"], *(part["text"] for part in record["sentences"])]
    for path in sorted(MODELS.glob("actor/corpus/*.txt")):
        texts += re.findall(r"^> (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    sentences = {part for text in texts for part in re.split(r"(?<=\w[.?!]) ", text)}
    return sorted(part for part in sentences if re.search(r"\w[.?!]$", part))


def main() -> None:
    embedder, chance = Embedder(ModelFolder(Settings().models).fetch(EMBEDDER)), Random(0)
    sentences = read_sentences()
    chance.shuffle(sentences)
    examples = []
    for sentence in sentences:
        words = sentence.split()
        examples.append((sentence, True))
        if len(words) > 2:
            examples.append((" ".join(words[: chance.randrange(1, len(words))]), False))
    features = np.stack([ending_features(embedder, text) for text, _ in examples])
    whole, held_out = np.array([label for _, label in examples]), len(examples) // 10
    network = MLPClassifier((48,), alpha=0.3, max_iter=12, random_state=0)
    network.fit(features[held_out:], whole[held_out:])
    area = roc_auc_score(whole[:held_out], network.predict_proba(features[:held_out])[:, 1])
    print(f"{len(examples)} examples; AUC {area:.3f} on the tenth held out")
    (hidden, out), (hidden_bias, out_bias) = network.coefs_, network.intercepts_
    np.savez(WEIGHTS, hidden=hidden, hidden_bias=hidden_bias, out=out, out_bias=out_bias)


if __name__ == "__main__":
    main()
