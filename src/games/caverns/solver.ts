import { Dice } from '../../engine/dice';
import { healthAfter } from '../../engine/duel';
import { isRefusal } from '../../engine/game';
import { careful } from './bots/careful';
import { Delve } from './delve';
import { isArtefact } from './items/loot';
import { obey } from './rules/commands';
import { dowse } from './rules/consuming';
import { attackCommand, blowsWith } from './rules/fighting';
import { start } from './rules/start';
import type { CavernsSetup, State } from './state';
import { view } from './view/view';

const ATTEMPTS = 2000;
const MOST_COMMANDS = 3000;
/** The first tries go back no further than this many turns; later ones go back further. */
const SHORTEST_REWIND = 3;

/** A start in which the map and the potions are known. Knowing changes no rule, so the commands hold without it. */
function informedStart(setup: CavernsSetup): State {
  const { state } = start({ ...setup, quick: true });
  dowse(new Delve(setup, state));
  state.player.tasted = Object.keys(state.looks);
  return state;
}

/** The careful bot's move, overruled where a look at the dice shows how a fight would end. */
function foresee(setup: CavernsSetup, state: State): string {
  if (state.question) return 'yes';
  const { command } = careful(view(setup, state));
  const delve = new Delve(setup, state);
  const foes = delve.company.filter((one) => one.isHostile && one.canBeFoughtBy(delve.player));
  const [foe] = delve.challenger ? foes.filter(({ data }) => data.id === state.challenger) : foes;
  const isFighting = command.startsWith('attack');
  const isFleeing = command.startsWith('go') && foe?.isAlert && foe.data.carries.some(isArtefact);
  if (!foe || !(isFighting || isFleeing)) return command;

  const left = healthAfter(blowsWith(delve, foe));
  if (isFighting) return left > 0 ? command : 'flee';
  return left * 2 >= state.player.health ? attackCommand(delve, foe) : command;
}

/** The commands of each turn, in order. */
type Turns = string[][];

/** Plays the kept turns again, takes a detour, and lets the careful bot finish. */
function attempt(setup: CavernsSetup, kept: Turns, dice: Dice | null): { turns: Turns; isWon: boolean } {
  const state = informedStart(setup);
  const turns: Turns = [];
  const play = (command: string): void => {
    const { turn } = state;
    if (!isRefusal(obey(setup, state, command))) turns[turn] = [...(turns[turn] ?? []), command];
  };
  for (const command of kept.flat()) play(command);
  if (dice) {
    // Fights, nerves and oil all go by the turn, so one turn spent otherwise deals every later one afresh.
    const detours = view(setup, state).offers.filter(({ command }) => /^(go|examine)/.test(command));
    if (detours.length > 0) play(dice.pick(detours).command);
  }
  for (let left = MOST_COMMANDS; left > 0 && !state.fate; left--) play(foresee(setup, state));
  return { turns, isWon: state.fate?.kind === 'victory' };
}

/** Plays carefully with everything in sight, and after each defeat goes back and tries another way. */
export function solve(setup: CavernsSetup): string[] | null {
  const dice = new Dice(setup.seed, 'solver');
  let { turns, isWon } = attempt(setup, [], null);
  for (let tries = 1; tries < ATTEMPTS && !isWon; tries++) {
    const rewind = dice.roll(1, SHORTEST_REWIND * tries + 1);
    ({ turns, isWon } = attempt(setup, turns.slice(0, Math.max(0, turns.length - rewind)), dice));
  }
  return isWon ? turns.flat() : null;
}
