import { commandsOf } from '../../engine/aim';
import { isRefusal } from '../../engine/game';
import type { ActiveRun } from '../../storage/runs/active-run';
import type { Format } from './format';
import { freeCommandFor, isQuit } from './free-commands';

function lineOf({ run: { view, moves }, race }: ActiveRun, more: object): string[] {
  const commands = view.ending ? [] : view.offers.flatMap((offer) => commandsOf(offer, view));
  const rival = race?.standingAt(view);
  return [JSON.stringify({ outcome: view.outcome, move: moves, commands, events: [], ...more, rival, view })];
}

function answer(active: ActiveRun, line: string): string[] {
  if (isQuit(line)) return lineOf(active, {});
  // Letters are for people: a script's typing slip must be refused.
  const free = line.length > 1 && freeCommandFor(line);
  if (free) return lineOf(active, { answer: free(active) });
  const result = active.play(line);
  return lineOf(active, isRefusal(result) ? result : { events: result });
}

export const json: Format = {
  opening: (active, notice) =>
    lineOf(active, {
      seed: active.run.setup.seed,
      rules: active.run.game.rules,
      notice: notice ?? undefined,
      events: active.run.events,
    }),
  answer,
  closing: [],
};
