import { commandsOf } from '../../engine/aim';
import { isRefusal } from '../../engine/game';
import type { ActiveRun } from '../../storage/runs/active-run';
import { asideFor, isQuit } from './asides';
import type { Format } from './format';

function lineOf({ run: { view, moves }, race }: ActiveRun, more: object): string[] {
  const commands = view.ending ? [] : view.offers.flatMap((offer) => commandsOf(offer, view));
  const rival = race?.standingAt(view);
  return [JSON.stringify({ outcome: view.outcome, move: moves, commands, events: [], ...more, rival, view })];
}

function answer(active: ActiveRun, line: string): string[] {
  if (isQuit(line)) return lineOf(active, {});
  // Letters are for people: a script's typing slip must be refused.
  const aside = line.length > 1 && asideFor(line);
  if (aside) return lineOf(active, { answer: aside(active) });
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
