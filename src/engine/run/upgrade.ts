import * as v from 'valibot';
import type { Game, Setup, Upgrade } from '../game';

export const NEWER_RULES = 'played under newer rules; update the game to open it';
export const BAD_STATE = "this run's saved state makes no sense to today's rules";

function parsedOrExplained<T>(schema: v.GenericSchema<unknown, T>, make: () => unknown, problem: string): T {
  try {
    return v.parse(schema, make());
  } catch (cause) {
    throw new Error(`${problem}; it can still be watched`, { cause });
  }
}

function upgradesFrom(game: Game, rules: number): Upgrade[] {
  if (rules > game.rules) throw new Error(NEWER_RULES);
  const upgrade = game.upgrades[rules];
  if (rules === game.rules) return [];
  if (!upgrade) throw new Error(`played under rules ${rules}, which can't be upgraded; it can still be watched`);
  return [upgrade, ...upgradesFrom(game, rules + 1)];
}

/** A stored setup, with its content as today's rules need it. Throws a reason for the player if it can't be. */
export function upgradedSetup(game: Game, rules: number, setup: Setup): Setup {
  const upgrades = upgradesFrom(game, rules);
  const content = (): unknown => upgrades.reduce((old, upgrade) => upgrade.content(old), setup.content);
  return {
    ...setup,
    content: parsedOrExplained(game.contentSchema, content, "this run's maps and tables are not valid"),
  };
}

/** The same for a stored state. The setup is the upgraded one. */
export function upgradedState(game: Game, rules: number, setup: Setup, stored: unknown): unknown {
  const upgrades = upgradesFrom(game, rules);
  const state = (): unknown => upgrades.reduce((old, upgrade) => upgrade.state(old, setup), stored);
  return parsedOrExplained(game.stateSchema, state, BAD_STATE);
}
