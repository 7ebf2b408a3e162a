import { useRef } from "react";

interface Props {
  label: string;
  accept: string;
  busy: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, busy, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={busy} onClick={() => input.current?.click()}>
        {busy ? "Reading…" : label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that the same file can be chosen again once it is corrected.
          target.value = "";
        }}
      />
    </>
  );
}

/** Request options that send a file as it is. */
export function asBody(file: File) {
  return { body: file as never, bodySerializer: () => file };
}
