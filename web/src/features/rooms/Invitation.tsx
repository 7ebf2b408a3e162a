import { useQuery } from "@tanstack/react-query";
import { QRCodeSVG } from "qrcode.react";
import { useState } from "react";
import { Field } from "../../components/Field";
import { Query } from "../../components/Query";
import { joinCodeQuery } from "./room";

export function spacedCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

export function Invitation({ sessionId }: { sessionId: string }) {
  const [chosen, setChosen] = useState<string>();
  return (
    <Query query={useQuery(joinCodeQuery(sessionId))}>
      {({ code, addresses }) => {
        const address = chosen ?? addresses[0];
        return (
          <>
            {address ? (
              // In the fragment, the code reaches no proxy's log.
              <QRCodeSVG
                className="rooms-qr"
                value={`${address}/join#${code}`}
                marginSize={4}
                title="Scan to join"
              />
            ) : (
              <p className="notice warning">
                <strong>Phones cannot reach this server.</strong> It listens on this computer only,
                or is on no network. Connect to the room's Wi-Fi, restart it with{" "}
                <code>voicesim serve --host 0.0.0.0</code>, and reload this page. The room is kept.
              </p>
            )}
            <p>
              Open <strong>{address ?? location.origin}/join</strong> and enter
            </p>
            <p className="rooms-code">{spacedCode(code)}</p>
            {addresses.length > 1 && (
              <Field label="If phones cannot connect, try another address">
                <select value={address} onChange={({ target }) => setChosen(target.value)}>
                  {addresses.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </select>
              </Field>
            )}
          </>
        );
      }}
    </Query>
  );
}
