import type { ActiveRun } from '../../storage/runs/active-run';

/** What a line-by-line front end prints: prose or JSON. */
export interface Format {
  opening(active: ActiveRun, notice: string | null): string[];
  answer(active: ActiveRun, line: string): string[];
  /** For a run that is left unfinished. */
  closing: string[];
}
