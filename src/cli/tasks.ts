import type { BotName, Skill } from '../engine/game';
import { botGame, solvedRun } from '../engine/run/bots';
import { gameOf } from '../games/catalogue';
import type { SetupChoices } from '../storage/new-setup';
import { quickSetup } from './seeds';

export interface TaskChoices extends SetupChoices {
  bot?: BotName;
}

export interface Solution {
  seed: string;
  skill: Skill;
  won: boolean;
  commands: string[];
}

export interface TaskResults {
  solve: Solution;
  simulate: ReturnType<typeof botGame>;
}

/** The work on one seed. It takes and gives plain data, so that any thread can do it. */
export const TASKS: { [Name in keyof TaskResults]: (choices: TaskChoices, seed: string) => TaskResults[Name] } = {
  solve(choices, seed) {
    const setup = quickSetup(choices, seed);
    const solved = solvedRun(gameOf(setup.game), setup);
    return { seed, skill: setup.skill, won: solved !== null, commands: solved?.commands ?? [] };
  },
  simulate: (choices, seed) => botGame(gameOf(choices.game), quickSetup(choices, seed), choices.bot ?? 'careful'),
};
