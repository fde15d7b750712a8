import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandsOf } from '../../src/engine/aim';
import { Dice } from '../../src/engine/dice';
import { type GameId, isRefusal } from '../../src/engine/game';
import { Attempt } from '../../src/engine/lessons/attempt';
import { isMet } from '../../src/engine/lessons/facts';
import { RELIGHT } from '../../src/games/caverns/lantern';
import { attemptAt, loadLessons, readLessons } from '../../src/storage/lessons';
import { Keymap } from '../../src/ui/terminal/keymap';
import { freshHome } from '../support/pty';

const lessons = loadLessons();
const named = (name: string) => lessons.find((lesson) => lesson.name === name);

function played(attempt: Attempt, commands: string[]) {
  for (const command of commands) expect(isRefusal(attempt.play(command)), command).toBe(false);
  return attempt;
}

test('there are seven caves and two rooms', () => {
  expect(lessons.map(({ game }) => game)).toEqual([...Array(7).fill('caverns'), 'room', 'room']);
});

test('every lesson that names the price of relighting names the true one', () => {
  const prices = JSON.stringify(lessons).matchAll(/lantern(?: costs|, for) (\d+)/g);
  expect(new Set(prices.map(([, price]) => Number(price)))).toEqual(new Set([RELIGHT]));
});

describe.each(lessons)('$name', (lesson) => {
  test('hints lead through it, the coach has something new to say on the way, and any fight is won', () => {
    const attempt = attemptAt(lesson);
    const said = new Set([attempt.message]);
    for (const _ of lesson.way) said.add(played(attempt, [attempt.hint().command]).message);
    expect(attempt.verdict).toBe('passed');
    expect(said.size).toBeGreaterThan(2);
    expect(attempt.run.isOver).toBe(false);
  });

  test('no dice decide whether it is passed', () => {
    const { game, setup } = attemptAt(lesson).run;
    for (const seed of 'ab')
      expect(played(new Attempt(lesson, game, { ...setup, seed }), lesson.way).verdict).toBe('passed');
  });

  test('every key that it names exists', () => {
    const keys = Keymap.of(lesson.game, {});
    for (const { say } of [lesson.pass, ...lesson.slips, ...lesson.coaching])
      expect(keys.filledIn(say)).not.toContain('{');
  });

  test('however it is played, there is a verdict or else a move to make', () => {
    for (let round = 0; round < 4; round++) {
      const [attempt, dice] = [attemptAt(lesson), new Dice(lesson.name, round)];
      for (let move = 0; move < 40 && !attempt.verdict; move++) {
        const { view } = attempt.run;
        expect(view.ending).toBeNull();
        played(attempt, [dice.pick(commandsOf(dice.pick(view.offers), view))]);
      }
    }
  });
});

test.each(lessons.filter(({ way }) => way.at(-1) === 'attack'))('$name: its idea turns the odds', (lesson) => {
  const attempt = attemptAt(lesson);
  const before = attempt.run.view.odds.chance;
  const after = played(attempt, lesson.way.slice(0, -1)).run.view.odds.chance;
  expect(after).toBeGreaterThan(Math.max(0.95, before + 0.1));

  const rash = played(attemptAt(lesson), ['attack']);
  if (rash.run.view.question) played(rash, ['yes']);
  expect(rash.verdict).toBe('slipped');
});

test('the coach follows the player back as well as forward', () => {
  const lesson = named('The blind side');
  const attempt = attemptAt(lesson);
  expect(played(attempt, ['lamp']).message).toBe(lesson.coaching[1]);
  expect(played(attempt, ['lamp']).message).toBe(lesson.coaching[0]);
  expect(attempt.hint().command).toBe('again');
});

test('leaving a drawn cave is a slip, after which no move is taken', () => {
  const attempt = played(attemptAt(named('The rotten prop')), ['go west']);
  expect(attempt.verdict).toBe('slipped');
  expect(isRefusal(attempt.play('wait'))).toBe(true);
});

test('a condition holds if each of its phrases does', () => {
  const facts = [['dark'], ['fight', 'the Ogre', 'high ground']];
  expect(['', 'dark', 'fight ogre, fight high ground', 'no hurt'].filter((each) => !isMet(each, facts))).toEqual([]);
  expect(['hurt', 'dark, fight troll', 'no dark', 'ogre'].filter((each) => isMet(each, facts))).toEqual([]);
});

test('a damaged file of lessons is named, with the cause', () => {
  const path = join(freshHome(), 'lessons.toml');
  writeFileSync(path, '[[lesson]]\nname = ');
  expect(() => readLessons(path, 'room')).toThrow('lessons.toml, line 2: not valid TOML');
  writeFileSync(path, '[[lesson]]\nname = "Mine"');
  expect(() => readLessons(path, 'room')).toThrow('lessons.toml: lesson 1, idea: is missing');
});

const MINE = '[[lesson]]\nname = "Mine"\nidea = "Mine"\nway = []\npass.say = "Yes"\ncoaching = [{ say = "Go" }]\n';

function mine(text: string, game: GameId = 'caverns') {
  const path = join(freshHome(), 'lessons.toml');
  writeFileSync(path, text);
  return attemptAt(readLessons(path, game)[0]);
}

test.each([
  [`${MINE}stage.isDark = "yes"`, 'lesson 1, stage, isDark: must be boolean, not "yes"'],
  [`${MINE}stage.dark = true`, 'lesson 1, stage, dark: there is no such field'],
  [`${MINE.replace('"Go"', '""')}stage = {}`, 'lesson 1, coaching 1, say: must not be empty'],
  [`${MINE.replace('Mine', 'x'.repeat(301))}stage = {}`, 'lesson 1, name: must be at most 300 characters'],
  [`${MINE}stage.cave = "Z9"`, 'has no cave Z9'],
  [`${MINE}stage.lying.Z9 = "Axe"`, 'has no cave Z9'],
  [`${MINE}stage.plan = "@.."\nstage.cast.O = { name = "Ogre", health = 9 }`, 'plan needs the mark O'],
])('a slip in a lesson is named: %#', (text, problem) => {
  expect(() => mine(text)).toThrow(problem);
});

test("a room's lesson needs its key, and no-break spaces from a web page are read as spaces", () => {
  expect(() => mine(`${MINE}stage.plan = "@.."`, 'room')).toThrow('plan needs the mark k');
  expect(mine(`${MINE}stage = {}`.replaceAll(' ', '\u00a0')).lesson.name).toBe('Mine');
});
