import { columns } from '../../src/ui/columns';

/** One line of the report. A figure that is there only for scale has no target. */
export type Figure = [measure: string, result: string, target?: string, isMet?: boolean];

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values: number[]) => quantile(values, 0.5);

export const whole = (value: number) => Math.round(value).toLocaleString('en');
export const ms = (value: number) => `${value < 10 ? value.toFixed(2) : whole(value)} ms`;
export const percent = (value: number) => `${value.toFixed(1)}%`;
export const mb = (value: number) => `${value.toFixed(value < 10 ? 1 : 0)} MB`;

type Unit = (value: number) => string;

export const atMost = (measure: string, value: number, limit: number, unit: Unit, why = ''): Figure => [
  measure,
  unit(value),
  `at most ${unit(limit)}${why && ` (${why})`}`,
  value <= limit,
];

export const atLeast = (measure: string, value: number, limit: number, unit: Unit): Figure => [
  measure,
  unit(value),
  `at least ${unit(limit)}`,
  value >= limit,
];

/** A Markdown table, which reads well in a terminal too. */
export function table(title: string, figures: Figure[]) {
  const verdict = (isMet?: boolean) => (isMet === undefined ? '' : isMet ? 'met' : 'MISSED');
  const rows = figures.map(([measure, result, target = '', isMet]) => [measure, result, target, verdict(isMet)]);
  const [head, ...body] = columns(
    [[title, 'Result', 'Target', 'Verdict'], ...rows].map((row) => [...row, ''].map((cell) => `| ${cell}`)),
  );
  return [head, head.replace(/[^|]/g, '-'), ...body].join('\n');
}
