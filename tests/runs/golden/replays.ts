import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type Game, isRefusal, type Setup, type Skill } from '../../../src/engine/game';
import { RESULT_PARTS, resultsOf } from '../../../src/engine/run/results';
import { newSetup } from '../../../src/storage/new-setup';

// A replay is a line with a seed and a skill level, then a line for each move: a digest of its results, and its command.

export const goldenFile = ({ id, rules }: Game) => join(__dirname, `${id}-rules-${rules}.txt`);

/** With today's assets, since they too decide what a seed holds. */
export const goldenSetup = ({ id }: Game, seed: string, skill: Skill) =>
  newSetup({ game: id, seed, skill, quick: true });

export function replayLines(game: Game, setup: Setup, commands: string[]): string[] {
  const { state, events } = game.start(setup);
  const digest = (result: object) => {
    if (isRefusal(result)) return 'refused';
    const view = game.view(setup, state);
    const seen = Object.fromEntries(RESULT_PARTS.map((part) => [part, view[part]]));
    return createHash('sha256')
      .update(JSON.stringify(resultsOf([result, seen, state])))
      .digest('hex')
      .slice(0, 7);
  };
  return [
    `${digest(events)} ${setup.seed} ${setup.skill}`,
    ...commands.map((command) => `${digest(game.step(setup, state, command))} ${command}`),
  ];
}

export const replaysIn = (recorded: string) =>
  recorded.split('\n\n').map((replay) => {
    const [opening, ...commands] = replay
      .trim()
      .split('\n')
      .map((line) => line.slice(line.indexOf(' ') + 1));
    const [seed, skill] = opening.split(' ');
    return { seed, skill: skill as Skill, commands };
  });

/** The recorded replays, as this game plays them. */
export const playedAgain = (game: Game, recorded: string) =>
  replaysIn(recorded)
    .map(({ seed, skill, commands }) => `${replayLines(game, goldenSetup(game, seed, skill), commands).join('\n')}\n`)
    .join('\n');
