import type { Key, ReactNode } from "react";
import { Scroller } from "./Scroller";

export interface Column<T> {
  header: string;
  cell(row: T): ReactNode;
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
}

interface Props<T> {
  caption: string;
  columns: Column<T>[];
  rows: readonly T[];
  rowKey(row: T, index: number): Key;
  /** Picks out the viewer's own row. */
  highlight?(row: T): boolean;
}

export function Table<T>({ caption, columns, rows, rowKey, highlight }: Props<T>) {
  const look = ({ numeric, optional }: Column<T>) =>
    `px-2 py-2 sm:px-3 ${numeric ? "text-right tabular-nums" : "text-left"} ${optional ? "max-sm:hidden" : ""}`;
  return (
    <Scroller label={caption}>
      <table className="w-full">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={`eyebrow tracking-wide ${look(column)}`}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={rowKey(row, index)}
              className={`border-t border-line ${highlight?.(row) ? "bg-brand-soft font-semibold" : ""}`}
            >
              {columns.map((column) => (
                <td key={column.header} className={look(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
