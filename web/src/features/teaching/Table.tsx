import { type ReactNode, useState } from "react";
import { Field } from "../../components/Field";

interface Props {
  label: string;
  headings: string[];
  children: ReactNode;
}

export function Table({ label, headings, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="card scroll teaching-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

/** Goes back to the first page when `filter` changes. */
export function usePaging(size: number, filter: unknown = null) {
  const key = JSON.stringify(filter);
  const [place, setPlace] = useState({ key, offset: 0 });
  const offset = place.key === key ? place.offset : 0;
  return {
    /** One more than is shown, which tells whether there is another page. */
    query: { offset, limit: size + 1 },
    size,
    moveTo: (next: number) => setPlace({ key, offset: next }),
  };
}

interface PagedProps<T> {
  paging: ReturnType<typeof usePaging>;
  /** From the page's first row on. */
  rows: T[];
  empty: string;
  children: (rows: T[]) => ReactNode;
}

export function Paged<T>({
  paging: { query, size, moveTo },
  rows,
  empty,
  children,
}: PagedProps<T>) {
  const { offset } = query;
  const more = rows.length > size;
  return (
    <>
      {rows.length ? children(rows.slice(0, size)) : <p className="empty">{empty}</p>}
      {(more || offset > 0) && (
        <div className="row end">
          <span className="muted small">Page {offset / size + 1}</span>
          <button type="button" disabled={!offset} onClick={() => moveTo(offset - size)}>
            Previous
          </button>
          <button type="button" disabled={!more} onClick={() => moveTo(offset + size)}>
            Next
          </button>
        </div>
      )}
    </>
  );
}

export function Search({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  return (
    <Field label="Search">
      <input
        type="search"
        maxLength={200}
        value={value}
        onChange={(e) => onChange(e.target.value)}
      />
    </Field>
  );
}
