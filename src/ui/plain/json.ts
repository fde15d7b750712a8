import { isRefusal } from '../../engine/game';
import type { KeptRun } from '../../storage/runs/kept-run';
import { asideFor, isQuit } from './asides';
import type { Voice } from './session';

function lineOf({ run: { view, moves } }: KeptRun, more: object): string[] {
  const commands = view.ending ? [] : view.offers.map(({ command }) => command);
  return [JSON.stringify({ outcome: view.outcome, move: moves, commands, events: [], ...more, view })];
}

function answer(kept: KeptRun, line: string): string[] {
  if (isQuit(line)) return lineOf(kept, {});
  // Letters are for people: a script's typing slip must be refused.
  const aside = line.length > 1 && asideFor(line);
  if (aside) return lineOf(kept, { answer: aside(kept) });
  const result = kept.play(line);
  return lineOf(kept, isRefusal(result) ? result : { events: result });
}

export const json: Voice = {
  opening: (kept, notice) =>
    lineOf(kept, { seed: kept.run.setup.seed, notice: notice ?? undefined, events: kept.run.events }),
  answer,
  farewell: [],
};
