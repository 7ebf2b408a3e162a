import { Link } from "react-router";
import { useMe } from "../../api/queries";
import { placeOf, useDebrief } from "./debrief";

export function Exports() {
  const { debrief } = useDebrief();
  const teaches = useMe().role !== "learner" && debrief.may_review;
  const base = `/api/sessions/${debrief.id}`;
  const learner = `?learner=${debrief.learner.id}`;
  const name = `${debrief.persona_name} ${debrief.held_at.slice(0, 10)}`;
  const files = [
    debrief.audio_ms > 0 && ["Audio", `${base}/audio`, `${name}.mp3`],
    debrief.audio_ms > 0 && ["Captions (WebVTT)", `${base}/captions`, `${name}.vtt`],
    ["Data (JSON)", `${base}/debrief${learner}`, `${name}.json`],
    teaches && ["All tag corrections, for training", "/api/corrections", "corrections.jsonl"],
  ].filter((file) => file !== false);
  return (
    <>
      {debrief.retries.length > 0 && (
        <section className="stack tight">
          <h2>Your other tries</h2>
          <div className="row">
            {debrief.retries.map((retry) => (
              <Link key={retry.id} className="button small" to={`/sessions/${retry.id}`}>
                From {placeOf(debrief, retry.turn)}
                {!retry.ended && ", still open"}
              </Link>
            ))}
          </div>
        </section>
      )}
      <section className="stack tight">
        <h2>Keep a copy</h2>
        <div className="row">
          <Link className="button small" to={`/sessions/${debrief.id}/report${learner}`}>
            Printable report
          </Link>
          {files.map(([label, href, download]) => (
            <a key={label} className="button small" href={href} download={download}>
              {label}
            </a>
          ))}
        </div>
      </section>
    </>
  );
}
