/** Entries without a value are left out. */
export function Facts({ of }: { of: Record<string, string | null | undefined | false> }) {
  return (
    <dl className="teaching-facts">
      {Object.entries(of)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
