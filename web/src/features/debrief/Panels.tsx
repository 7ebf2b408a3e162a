import { useState } from "react";
import { CasePanel } from "./CasePanel";
import { ClientPanel } from "./ClientPanel";
import { type Results, useDebrief } from "./debrief";
import { FeedbackPanel } from "./FeedbackPanel";
import { Measures } from "./Measures";
import { ScorePanel } from "./ScorePanel";
import { Reflection } from "./Writing";

const TABS = ["Feedback", "Scores", "Client’s view", "The case", "Reflection"] as const;

export function Panels({ results }: { results: Results }) {
  const { debrief } = useDebrief();
  const [tab, setTab] = useState<(typeof TABS)[number]>(
    debrief.formulation ? "The case" : "Feedback",
  );
  return (
    <div className="stack">
      <div className="tabs small">
        {TABS.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      {tab === "Feedback" && <FeedbackPanel results={results} />}
      {tab === "Scores" && (
        <>
          <ScorePanel results={results} />
          <Measures card={results.scorecard} />
        </>
      )}
      {tab === "Client’s view" && <ClientPanel rating={results.client_rating} />}
      {tab === "The case" && results.case && <CasePanel review={results.case} />}
      {/* Stays mounted, so that a draft survives a look at another tab. */}
      <div hidden={tab !== "Reflection"}>
        <Reflection key={debrief.learner.id} />
      </div>
    </div>
  );
}
