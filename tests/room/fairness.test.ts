import * as v from 'valibot';
import { expect, test } from 'vitest';
import { commandsOf } from '../../src/engine/aim';
import { holds, squaresOf } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { isRefusal, SKILLS } from '../../src/engine/game';
import { ALL_SQUARES, isEdge } from '../../src/engine/grid';
import { withGround } from '../../src/engine/ground';
import { GAIT_NAMES, TWIST_NAMES } from '../../src/games/room/content';
import { room } from '../../src/games/room/game';
import { content, seeds, setupOf } from './support';

/** Hardy players with every tool, who mostly make for the key and sometimes do anything at all. Gives each move before it is made. */
function* wanderings(count: number, moves: number) {
  for (const seed of seeds(1, count)) {
    const twists = [content.twists[seed % content.twists.length]];
    const setup = setupOf(seed, SKILLS[Math.floor(seed / 9) % 3], { content: { ...content, twists } });
    const { state } = room.start(setup);
    state.player.health = state.player.maxHealth = 500;
    // Most rooms are kept from uproar, in which monsters forget their own ways.
    if (seed % 4 > 0) state.quiet = 1000;
    state.player.tools = [...state.player.tools, 'snare', 'meat', 'flare', 'squib', 'felt', 'glass', 'whetstone'];
    const dice = new Dice(seed, 'wandering');
    for (let move = 0; move < moves && !state.end && state.tally.escapes === 0; move++) {
      const view = room.view(setup, state);
      const offer = dice.pick(view.offers.filter(({ command }) => !command.startsWith('go ')));
      const advice = room.bot('reckless').advise(room.known(setup, state)).command;
      const command = view.question || dice.chance(40) ? dice.pick(commandsOf(offer, view)) : advice;
      yield { setup, state, view, command, dice };
    }
  }
}

const gaitOf = (name: string) => content.monsters.find((breed) => breed.name === name).gait;

test('nothing strikes unwarned, whatever its way of moving and whatever the twist', () => {
  const [gaits, twists, inUproar] = [new Set(), new Set(), new Set()];
  for (const { setup, state, view, command } of wanderings(180, 110)) {
    const events = room.step(setup, state, command);
    if (isRefusal(events)) throw new Error(`Seed ${setup.seed}: ${command}: ${events.refused}`);
    for (const { foe } of events.filter(({ type }) => type === 'struck')) {
      expect(view.portents, `seed ${setup.seed}`).toContainEqual({ at: state.player.at, kind: 'blow', by: foe });
      expect(view.figures.map(({ name }) => name)).toContain(foe);
      (view.meters[1].text === 'uproar' ? inUproar : gaits).add(gaitOf(foe));
      twists.add(state.room.twist);
    }
  }
  // One that flees never strikes, and prowling is only ever a second way.
  expect(GAIT_NAMES.filter((gait) => !gaits.has(gait) && gait !== 'flees')).toEqual(['prowls']);
  expect(GAIT_NAMES.filter((gait) => !inUproar.has(gait))).toEqual(['prowls']);
  expect(twists.size).toBe(TWIST_NAMES.length);
}, 60_000);

/** A state that differs in all that the player has not sensed. */
function twinOf(state, dice: Dice) {
  const twin = structuredClone(state);
  const { known, traces, key, exit, chests } = state.memory;
  const dark = ALL_SQUARES.filter((square) => !isEdge(square) && !holds(known, square));
  if (dark.length === 0) return twin;
  twin.room.grid = withGround(
    withGround(state.room.grid, dark, 'floor'),
    dark.filter(() => dice.chance(30)),
    'wall',
  );
  twin.room.cradle = dice.pick(squaresOf(key));
  twin.room.exit = dice.pick(squaresOf(exit));
  const unsmelt = (at: number) =>
    Math.abs((at % 20) - (state.player.at % 20)) + Math.abs(Math.floor(at / 20) - Math.floor(state.player.at / 20)) > 9;
  const hideouts = squaresOf(chests).filter((at) => unsmelt(at) && !holds(known, at));
  for (const item of twin.room.items) {
    // In a chorus the key's candidates depend on where the chests are.
    if (state.room.twist === 'chorus') twin.room.cradle = state.room.cradle;
    else if (item.kind === 'key') item.at = twin.room.cradle;
    else if (!holds(known, item.at) && unsmelt(item.at))
      Object.assign(item, { at: dice.pick(hideouts), tool: 'glass', points: 1 });
  }
  for (const monster of twin.monsters) {
    if (traces.some((trace) => trace.monster.name === monster.name && trace.move === state.moves)) continue;
    Object.assign(monster, { at: dice.pick(dark), heading: 'west', goal: dice.pick(dark), timer: 1, health: 1 });
  }
  return twin;
}

test('nothing unsensed changes the view, a preview, or what a bot is given', () => {
  const hidden = new Set();
  for (const { setup, state, view, command, dice } of wanderings(54, 70)) {
    if (state.moves % 4 === 0) {
      const twin = twinOf(state, dice);
      const other = { ...setup, seed: 'another' };
      expect(room.view(other, twin), `seed ${setup.seed}`).toEqual(view);
      expect(room.known(other, twin)).toEqual(room.known(setup, state));
      for (const offer of view.offers.filter(({ aim }) => aim)) {
        const aimed = dice.pick(commandsOf(offer, view));
        expect(room.preview(other, twin, aimed)).toEqual(room.preview(setup, state, aimed));
      }
      for (const [index, { name, at }] of state.monsters.entries())
        if (twin.monsters[index].at !== at) hidden.add(gaitOf(name));
    }
    room.step(setup, state, command);
  }
  expect(GAIT_NAMES.filter((gait) => !hidden.has(gait))).toEqual(['prowls']);
}, 60_000);

test('a square holds one thing, the clues never rule out the truth, and the state survives its schema', () => {
  for (const { setup, state, view, command } of wanderings(27, 80)) {
    const squares = [state.player, ...state.monsters, ...state.room.items].map(({ at }) => at);
    expect(new Set(squares).size).toBe(squares.length);
    expect([holds(state.memory.key, state.room.cradle), holds(state.memory.exit, state.room.exit)]).toEqual([
      true,
      true,
    ]);
    expect(view.notices.filter(({ text }) => text.length > 38)).toEqual([]);
    expect(Math.max(...view.chart.small.map(({ length }) => length))).toBeLessThanOrEqual(37);
    if (state.moves % 10 === 0) expect(v.parse(room.stateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state);
    room.step(setup, state, command);
  }
}, 60_000);
