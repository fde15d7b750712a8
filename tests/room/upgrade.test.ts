import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { changed } from '../../src/engine/run/changes';
import { room } from '../../src/games/room/game';

/** The setup and state in a released run file, untouched by any upgrade. */
function stored(name: string) {
  const text = gunzipSync(readFileSync(join(__dirname, '../fixtures/rules-1/runs', `${name}.run`))).toString();
  const [{ setup }, ...records] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    setup,
    state: records.filter((record) => record.standing).reduce((state, save) => changed(state, save.state), undefined),
  };
}

function upgraded({ setup: old, state }) {
  const setup = { ...old, content: v.parse(room.contentSchema, room.upgrades[1].content(old.content)) };
  return { setup, state: v.parse(room.stateSchema, room.upgrades[1].state(structuredClone(state), setup)) };
}

test.each(['room-question', 'go-deeper', 'deeper-room', 'room-hero'])(
  '%s keeps its world, and gains no twist',
  (name) => {
    const old = stored(name);
    const { state } = upgraded(old);
    const { grid, entrance, exit, items, par, depth } = old.state.room;
    expect(state.room).toMatchObject({ grid, entrance, exit, items, par, depth, twist: null, stamina: 16 });
    expect(state.monsters).toMatchObject(
      old.state.monsters.map(({ name, at, skill, health }) => ({ name, at, skill, health, hunt: 0 })),
    );
    const { stride: _, ...player } = old.state.player;
    expect(state.player).toMatchObject(player);
    expect(state.tally).toMatchObject(old.state.tally);
  },
);

test('a run stopped at the stake can still go deeper', () => {
  const { setup, state } = upgraded(stored('go-deeper'));
  expect(room.view(setup, state).question).toContain('Stake');
  expect(room.step(setup, state, 'yes')[0]).toEqual({ type: 'place', depth: 2 });
});

test('no room of an upgraded run has loose boards, or quiet to lose', () => {
  const { setup, state } = upgraded(stored('go-deeper'));
  expect(state.quiet).toBeNull();
  room.step(setup, state, 'yes');
  expect(state).toMatchObject({ quiet: null, room: { depth: 2, grid: expect.stringMatching(/^[#|.+]+$/) } });
});

test('monsters that shared a name are told apart', () => {
  const old = stored('room-question');
  for (const monster of [...old.setup.content.monsters, ...old.state.monsters]) monster.name = 'Thing';
  const { setup, state } = upgraded(old);
  const gaits = state.monsters.map(({ name }) => setup.content.monsters.find((breed) => breed.name === name).gait);
  expect(gaits).toEqual(old.state.monsters.map(({ gait }) => gait));
});
