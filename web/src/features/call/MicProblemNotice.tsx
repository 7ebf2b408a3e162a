import type { MicProblem, Microphone } from "./useMicrophone";

const MESSAGES: Record<MicProblem, { title: string; advice: string }> = {
  insecure: {
    title: "This address cannot use a microphone",
    advice:
      "Browsers allow one only over HTTPS. Ask whoever runs this server for its https:// address, or open localhost on the server itself.",
  },
  denied: {
    title: "The microphone is blocked",
    advice:
      "Select the icon beside the address bar and allow the microphone for this site. If it is allowed there, look in your computer's privacy settings.",
  },
  missing: {
    title: "No microphone was found",
    advice: "Plug in a headset or a microphone, then try again.",
  },
  busy: {
    title: "The microphone would not start",
    advice: "Close any other program that is using it, such as a video call, then try again.",
  },
};

export function MicProblemNotice({ mic }: { mic: Microphone }) {
  if (!mic.problem) return null;
  const { title, advice } = MESSAGES[mic.problem];
  return (
    <div className="notice warning stack tight" role="alert">
      <strong>{title}</strong>
      <p>{advice}</p>
      {mic.problem !== "insecure" && (
        <button type="button" className="small" onClick={mic.retry}>
          Try again
        </button>
      )}
    </div>
  );
}
