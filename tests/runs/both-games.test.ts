import RNG from 'rot-js/lib/rng.js';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { GAME_IDS, isRefusal, SKILLS } from '../../src/engine/game';
import { copyOf } from '../../src/engine/plain-data';
import { asRecorded } from '../../src/engine/run/recording';
import { firstDifference, revealer, takeOver } from '../../src/engine/run/rerun';
import { upgradedState } from '../../src/engine/run/upgrade';
import { gameOf } from '../../src/games/catalogue';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { loadRecording, readRunFile } from '../../src/storage/runs/run-file';
import { hero } from '../heroes/support';
import { anyOffer, newRun, recorded, useFreshHome, wander, winningCommands } from './support';

useFreshHome();

const JUNK = ['', 'xyzzy', 'go up', 'step up', 'take __proto__', 'constructor', 'travel moon', 'yes', 'wait 2'];

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);

  test('a twin whose state is stored and read back after every move plays as one whose state never is', () => {
    const straight = newRun(id);
    const { setup } = straight;
    let { state } = game.start(setup);
    for (const command of winningCommands(straight)) {
      state = upgradedState(game, game.rules, setup, copyOf(state));
      expect(straight.play(command)).toMatchObject(game.step(setup, state, command));
      expect(game.view(setup, state)).toEqual(straight.view);
    }
  });

  test('so does one that is closed and resumed again and again', () => {
    const straight = newRun(id);
    const path = recorded(newRun(id), []);
    const commands = winningCommands(straight);
    while (commands.length > 0) {
      const twin = ActiveRun.resume(path);
      expect(twin.run.view).toEqual(straight.view);
      for (const command of commands.splice(0, 1 + (straight.moves >> 1))) {
        expect(twin.play(command)).toEqual(straight.play(command));
      }
      twin.close();
    }
    const recording = loadRecording(path);
    expect(recording.viewAt(recording.length).outcome).toBe('won');
    expect(firstDifference(game, recording, readRunFile(path).state)).toBeNull();
  });

  test.each(SKILLS)(
    'random commands on %s: offers are accepted, refusals change nothing, and the file verifies',
    (skill) => {
      for (let seed = 0; seed < 8; seed++) {
        const dice = new Dice(seed, 'commands');
        const active = ActiveRun.start(newRun(id, { seed: `${seed}`, skill, quick: seed % 2 === 0 }));
        const { run } = active;
        while (!run.isOver && run.moves < 150) {
          const junk = dice.pick(JUNK);
          if (!run.view.offers.some(({ command }) => command === junk)) {
            expect(active.play(junk), `"${junk}" is not on offer`).toHaveProperty('refused');
          }
          const command = anyOffer(run, dice);
          expect(active.play(command), `"${command}" is on offer`).not.toHaveProperty('refused');
          if (dice.chance(10)) active.save();
        }
        active.close();
        // The refusals are not in the file, so it verifies only if they changed nothing.
        const recording = loadRecording(active.path);
        expect(recording.length).toBe(run.moves);
        expect(firstDifference(game, recording, readRunFile(active.path).state)).toBeNull();
      }
    },
  );

  test('seeking, stepping and rewinding all show what the player saw', () => {
    const active = ActiveRun.start(newRun(id));
    const moment = () => copyOf({ view: asRecorded(active.run.view), log: active.run.log.slice(-8) });
    const seen = [moment()];
    for (const command of winningCommands(active.run)) {
      active.play(command);
      seen.push(moment());
    }
    const recording = active.recording();
    expect([...recording.views()].map(([, view]) => view)).toEqual(seen.map(({ view }) => view));
    expect(recording.viewAt(1).offers).toEqual([]);
    for (const [move, expected] of [...seen.entries()].reverse()) {
      expect({ view: recording.viewAt(move), log: recording.logAt(move, 8) }).toEqual(expected);
    }
  });

  test('two games interleaved, with the global generator disturbed, each play as they do alone', () => {
    const alone = ['a', 'b'].map((seed) => newRun(id, { seed }));
    const commands = alone.map((run) => wander(run, 60));
    const together = ['a', 'b'].map((seed) => newRun(id, { seed }));
    for (let move = 0; move < 60; move++) {
      for (const [index, run] of together.entries()) {
        RNG.setSeed(move + 1).getUniform();
        run.play(commands[index]?.[move] ?? '');
      }
    }
    expect(together.map((run) => run.record())).toEqual(alone.map((run) => run.record()));
  });

  test('long and odd seeds survive a save, and each has a world of its own', () => {
    const seeds = [
      '0',
      '1',
      '7',
      '007',
      '4294967297',
      '18446744073709551615',
      '18446744073709551614',
      'Ember',
      'ember',
      '__proto__',
      'a "b" \\n 🐉',
    ];
    const worlds = seeds.map((seed) => {
      const { setup } = loadRecording(recorded(newRun(id, { seed }), []));
      expect(setup.seed).toBe(seed);
      return JSON.stringify({ ...game.survey(setup).fields, seed: null });
    });
    expect(new Set(worlds).size).toBe(seeds.length);
  });

  test('a seed has one world for every name, hero and basket', () => {
    const worldOf = (choices: object) => ({ ...game.survey(newRun(id, choices).setup).fields, player: null });
    for (const choices of [{ name: 'Mira' }, { hero: hero({ level: 10 }) }, { quick: false }])
      expect(worldOf(choices)).toEqual(worldOf({}));
  });

  test('taking over stands where the recording stood, and revealing works in any order', () => {
    const recording = loadRecording(recorded(newRun(id), winningCommands(newRun(id))));
    const reveal = revealer(game, recording);
    for (const move of [recording.length - 1, 0, 5]) {
      const run = takeOver(game, recording, move);
      expect(asRecorded(run.view)).toEqual(recording.viewAt(move));
      expect([...run.marks]).toEqual(['taken over']);
      expect(reveal(move)).toEqual(run.reveal());
    }
  });

  test('a step that crashes halfway loses no move and spoils no save', () => {
    const step: typeof game.step = (setup, state, command) => {
      if (command !== 'crash') return game.step(setup, state, command);
      for (const key of Object.keys(state as object)) Reflect.deleteProperty(state as object, key);
      throw new Error('crash');
    };
    const active = ActiveRun.start(newRun(id, {}, { ...game, step }));
    const commands = winningCommands(active.run).slice(0, 6);
    for (const [move, command] of commands.entries()) {
      expect(isRefusal(active.play(command))).toBe(false);
      if (move === 2) active.save();
    }
    expect(() => active.play('crash')).toThrow('crash');
    active.close();
    const recording = loadRecording(active.path);
    expect(recording.length).toBe(6);
    expect(firstDifference(game, recording, readRunFile(active.path).state)).toBeNull();
  });
});

test('a recording finds fights and places either way, and gives the meters over the run', () => {
  const recording = loadRecording(recorded(newRun('caverns'), winningCommands(newRun('caverns'))));
  for (const type of ['fight', 'place'] as const) {
    const moves = [...recording.views()]
      .map(([move]) => move)
      .filter((move) => recording.eventsAt(move).some((event) => event.type === type));
    const [first, second] = moves as [number, number];
    expect([recording.find(type, first, 1), recording.find(type, second, -1), recording.find(type, first, -1)]).toEqual(
      [second, first, null],
    );
  }
  const [health] = recording.meterHistory(10);
  expect(health?.values).toHaveLength(10);
  expect([health?.values[0], health?.values[9]]).toEqual(
    [0, recording.length].map((move) => recording.viewAt(move).meters[0]?.value),
  );
});
