import { expect, test } from 'vitest';
import { holds } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { isRefusal, SKILLS } from '../../src/engine/game';
import { DIRECTIONS, stepsApart } from '../../src/engine/grid';
import { GROUND } from '../../src/engine/ground';
import { ALL_SQUARES } from '../../src/games/room/areas';
import { room } from '../../src/games/room/game';
import { Player } from '../../src/games/room/player';
import { heroWith, seeds, setupOf } from './support';

const COMMANDS = ['wait', 'yes', 'no', ...DIRECTIONS.flatMap((way) => [`step ${way}`, `go ${way}`])];
const HEROES = [null, heroWith({ wis: -7, dex: -5, int: -5, con: 7 }), heroWith({ wis: 7, dex: 7, con: 7 }, 20)];

/** Runs of every difficulty and kind of hero, part blundering and part aimed, which take every stake. */
function* wander(count: number) {
  for (const seed of seeds(1, count)) {
    const setup = setupOf(seed, SKILLS[seed % 3], { hero: HEROES[Math.floor(seed / 3) % 3] });
    const dice = new Dice('wander', seed);
    const { state } = room.start(setup);
    for (let moves = 0; moves < 150 && !state.end; moves++) {
      const view = room.view(setup, state);
      const aimed = view.question ? 'yes' : room.bot('reckless').advise(view).command;
      const command = dice.chance(50) ? aimed : dice.pick(view.offers).command;
      yield { setup, state, view, command, dice };
      room.step(setup, state, command);
    }
  }
}

test('no monster strikes unless it was placed, with its reach marked, on the move before', () => {
  let strikes = 0;
  for (const { setup, state, view } of wander(90)) {
    for (const { command } of view.offers.filter((offer) => !offer.command.startsWith('go'))) {
      const after = structuredClone(state);
      const events = room.step(setup, after, command);
      const pounce = events.find((event) => event.type === 'pounce');
      if (!pounce) continue;
      strikes++;
      expect(view.figures).toContainEqual(expect.objectContaining({ kind: 'monster', name: pounce.foe }));
      expect(holds(view.watched, after.player.at)).toBe(true);
    }
  }
  expect(strikes).toBeGreaterThan(100);
});

test('a walk never runs into a fight with something that was not placed when it began', () => {
  for (const { setup, state, view } of wander(40)) {
    for (const { command } of view.offers.filter((offer) => offer.command.startsWith('go'))) {
      const fight = room.step(setup, structuredClone(state), command).find((event) => event.type === 'fight');
      if (fight)
        expect(view.figures.map((figure) => figure.kind === 'monster' && `the ${figure.name}`)).toContain(fight.foe);
    }
  }
});

test('moving what is unseen and unheard never changes the view, now or after a wait', () => {
  let moved = 0;
  for (const { setup, state, view, dice } of wander(60)) {
    if (view.question) continue;
    const other = structuredClone(state);
    // Too far off to come within hearing, or to get in the way of anything that does.
    const reach = new Player(state.player, view.facts.talents).hearing + 6;
    const isRemote = (square: number) => stepsApart(square, view.player) > reach && !holds(state.memory.known, square);
    const things = [...other.monsters, ...other.room.items.filter((item) => item.kind === 'chest')];
    const remote = ALL_SQUARES.filter((square) => isRemote(square) && state.room.grid[square] === GROUND.floor.mark);
    const hidden = things.filter((thing) => isRemote(thing.at));
    if (hidden.length === 0) continue;
    for (const thing of hidden) thing.at = dice.pick(remote);
    moved++;
    expect(room.view(setup, other)).toEqual(view);
    const same = structuredClone(state);
    expect(room.step(setup, other, 'wait')).toEqual(room.step(setup, same, 'wait'));
    expect(room.view(setup, other)).toEqual(room.view(setup, same));
  }
  expect(moved).toBeGreaterThan(300);
});

test('the offers are exactly what is accepted, and the view fits its panes', () => {
  for (const { setup, state, view } of wander(25)) {
    const accepted = COMMANDS.filter((command) => !isRefusal(room.step(setup, structuredClone(state), command)));
    expect(view.offers.map((offer) => offer.command).sort()).toEqual(accepted.sort());
    const fits = (lines: string[], rows: number, columns: number) =>
      lines.length <= rows && lines.every((line) => line.length <= columns);
    const notices = view.notices.map((line) => line.text);
    expect([fits(notices, 4, 38), fits(view.chart.small, 10, 37), fits(view.chart.large, 20, 40)]).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test('the clues never rule out the truth, and a run saved at every move plays as its twin does', () => {
  for (const { setup, state, view, command } of wander(30)) {
    const key = state.room.items.find((item) => item.kind === 'key');
    expect([!key || holds(view.facts.key, key.at), holds(view.facts.exit, state.room.exit)]).toEqual([true, true]);
    const saved = JSON.parse(JSON.stringify(state));
    expect(saved).toEqual(state);
    expect(room.view(setup, saved)).toEqual(view);
    const shown = JSON.stringify(view);
    const twin = { ...structuredClone(state), room: state.room };
    expect(room.step(setup, saved, command)).toEqual(room.step(setup, twin, command));
    expect(JSON.stringify(view)).toBe(shown);
  }
});
