import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { commandsOf } from '../../src/engine/aim';
import { around, holds } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { isRefusal, SKILLS } from '../../src/engine/game';
import { ALL_SQUARES, beside, DIRECTIONS, isEdge, OPPOSITE } from '../../src/engine/grid';
import { isOpen } from '../../src/engine/ground';
import { percent } from '../../src/engine/odds';
import { Delve } from '../../src/games/caverns/delve';
import { caverns } from '../../src/games/caverns/game';
import { isCharm } from '../../src/games/caverns/items/charms';
import { COMMANDS } from '../../src/games/caverns/rules/commands';
import { keeperOf } from '../../src/games/caverns/rules/leaving';
import { Known } from '../../src/games/caverns/state';
import { content, copyOf, resumed, seeds, setupOf } from './support';
import { anyCommand, beforeKeeper, brokenRules, inRout, inSetPiece, wander } from './wander';

const PLAYS = 33;
const SCENES = 8;
const RUNS = 3;
const WEIGHTS = {
  step: 14,
  throw: 6,
  use: 3,
  wait: 3,
  lamp: 2,
  yes: 4,
  go: 0,
  flee: 0,
  travel: 0,
  attack: 0,
  drink: 0,
};
const CHARMS = content.items.filter(isCharm).map(({ short }) => short);

/** Random play in a staged cave, drawn towards its middle, with the state and the view before each command. */
function playedIn(stage, seed, skill) {
  const run = stage(setupOf(seed, skill));
  const dice = new Dice(seed, 'play');
  const { cave } = run.state;
  const moves = [];
  run.player.pack = run.player.pack.filter((item) => item.worn || !run.typeOf(item).slot);
  run.give(dice.pick(CHARMS));
  while (moves.length < 40 && run.state.cave === cave && !run.state.fate) {
    const [before, view] = [copyOf(run.state), run.view()];
    const command = (dice.chance(moves.length < 8 ? 90 : 30) && inwards(view)) || anyCommand(run, dice, WEIGHTS);
    run.play(command);
    moves.push({ setup: run.setup, before, view, command, events: run.events, after: copyOf(run.state) });
  }
  return moves.map((move, index) => ({
    ...move,
    where: `${stage.name}, ${seed}, ${skill}, move ${index}: ${move.command}`,
  }));
}

function inwards({ player, offers }) {
  const [east, south] = [10 - (player % 20), 10 - Math.floor(player / 20)];
  const way = Math.abs(east) > Math.abs(south) ? (east > 0 ? 'east' : 'west') : south > 0 ? 'south' : 'north';
  return offers.find(({ command }) => command === `step ${way}`)?.command;
}

const runAt = ({ setup, before }) => resumed(setup, copyOf(before));
const companyOf = ({ creatures, cave }) => creatures.filter((one) => one.cave === cave);
const isMarked = (view, kind, at) => view.portents.some((each) => each.kind === kind && each.at === at);
const woundsIn = (events) => events.filter(({ type, who, wound }) => type === 'harmed' && who === null && wound > 0);

/** Comparing text first is far quicker. */
function expectSame(actual, expected, where) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual, where).toEqual(expected);
}

function frozen(data) {
  if (typeof data === 'object' && data !== null) Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

describe('under random play in set pieces, among runners and before the Keeper', () => {
  const moves = [
    ...seeds(PLAYS).flatMap((seed, index) => playedIn(inSetPiece, seed, SKILLS[index % SKILLS.length])),
    ...[inRout, beforeKeeper].flatMap((stage) => seeds(SCENES).flatMap((seed) => playedIn(stage, seed, 'master'))),
  ];
  const unasked = moves.filter(({ before }) => !before.question && !before.counter);
  const sample = (every) => unasked.filter((_, index) => index % every === 0);

  /** Every wait, and every step onto an empty square, that could have been made instead. */
  const alternatives = sample(2).flatMap((move) =>
    [null, ...DIRECTIONS].flatMap((way) => {
      const { before, view } = move;
      const next = way ? beside(view.player, way) : view.player;
      const isFree = isOpen(view.ground.join(''), next) && !companyOf(before).some(({ at }) => at === next);
      if (!isFree || isEdge(next)) return [];
      const run = runAt(move);
      run.play(way ? `step ${way}` : 'wait');
      const end = before.player.snared > 0 ? view.player : next;
      return run.state.question ? [] : { ...move, run, end, where: `${move.where}, or ${way}` };
    }),
  );

  test('the standing rules hold: nothing is lost, out of reach or walled in', () => {
    for (const { setup, after, where } of moves) expect(brokenRules(resumed(setup, after)), where).toEqual([]);
    const types = new Set(moves.flatMap(({ events }) => events.map(({ type }) => type)));
    expect([...types]).toEqual(
      expect.arrayContaining(['mishap', 'unleashed', 'stricken', 'lured', 'beaten', 'invoked', 'escaped', 'hurled']),
    );
  });

  test('a move that ends on a watched square is noticed, and one that ends off them is not', () => {
    let noticed = 0;
    for (const { view, run, end, where } of alternatives) {
      const isRoused = run.events.some(({ type }) => type === 'roused' || type === 'runs');
      const isAlarm = run.events.some(({ type, what }) => type === 'warned' || what === 'alarm');
      const hasBeasts = view.figures.some(({ kind }) => kind === 'beast');
      if (holds(view.watched, end) && !hasBeasts) expect(isRoused, where).toBe(true);
      if (!holds(view.watched, end) && !isAlarm) expect(isRoused, where).toBe(false);
      noticed += Number(isRoused);
    }
    expect(noticed).toBeGreaterThan(20);
  });

  test('a step off the watched squares is heard just where that is marked', () => {
    for (const { view, run, end, where } of alternatives.filter(({ view, end }) => !holds(view.watched, end)))
      expect(!!run.event('noise'), where).toBe(end !== view.player && isMarked(view, 'noise', end));
  });

  test('monsters step where marked, unless something stops them, and nowhere else', () => {
    let steps = 0;
    for (const { before, view, run, end, where } of alternatives) {
      const isUpset = run.events.some(({ type }) => ['mishap', 'unleashed', 'stricken'].includes(type));
      for (const { id, at, intent } of companyOf(before)) {
        const now = companyOf(run.state).find((one) => one.id === id)?.at;
        if (now === undefined || intent?.move === 'charge' || run.event('fell') || run.event('tumbled')) continue;
        const path = intent?.move === 'walk' ? intent.squares : [];
        expect(
          path.every((square) => isMarked(view, 'step', square)),
          where,
        ).toBe(true);
        expect(isUpset || path.includes(end) ? [at, ...path] : [path.at(-1) ?? at], where).toContain(now);
        steps += Number(now !== at);
      }
    }
    expect(steps).toBeGreaterThan(200);
  });

  test('a step or a wait wounds the player only on the mark of a blow, unless they were asked', () => {
    for (const { view, run, end, where } of alternatives)
      if (woundsIn(run.events).length > 0) expect(isMarked(view, 'blow', end), `${where}\n${run.told()}`).toBe(true);
    expect(alternatives.filter(({ run }) => woundsIn(run.events).length > 0).length).toBeGreaterThan(20);
  });

  test('and so does any other command, but for the stated price of a charm', () => {
    for (const { view, events, after, where } of unasked)
      if (woundsIn(events).some(({ by }) => by !== 'charm'))
        expect(isMarked(view, 'blow', after.player.at), where).toBe(true);
  });

  test("the Keeper's blow lands only where it is marked, and only after a question", () => {
    // One that kills is told as a flight.
    const isBlow = ({ by, type, foe }) => by === 'smite' || (type === 'fled' && foe === 'the Keeper');
    const blows = moves.filter(({ events }) => events.some(isBlow));
    for (const { view, command, where } of blows)
      expect([command, isMarked(view, 'blow', view.player)], where).toEqual(['yes', true]);
    expect(blows.length).toBeGreaterThan(3);
  });

  test('the notice before the Keeper says what going for its tunnel then does', () => {
    const outcomes = unasked.flatMap((move) => {
      const run = runAt(move);
      const side = run.delve().here.tunnels.find((each) => keeperOf(run.delve(), each));
      if (!side) return [];
      const said = move.view.notices.map(({ text }) => text).join('\n');
      expect(said, move.where).not.toMatch(/^.{38}/m);
      const isBarred = /^(Draw it|Get round it|Race it)/m.test(said);
      expect(run.insist(`go ${side}`).includes('barred'), move.where).toBe(isBarred);
      const price = /would kill you/.test(said) ? move.before.player.health : /, for (\d+) health/.exec(said)?.[1];
      expect(move.before.player.health - run.player.health, move.where).toBe(Number(price ?? 0));
      return isBarred;
    });
    expect(outcomes.length).toBeGreaterThan(100);
  });

  test('the odds on show are those of the fight that follows, and fit their pane', () => {
    const shown = sample(3).filter(({ view }) => view.odds);
    for (const move of shown) {
      const { chance, foe, edges } = move.view.odds;
      const run = runAt(move);
      run.insist('attack');
      const mine = new Set(edges.filter(({ side }) => side === 'player').map(({ name }) => name));
      expect(run.event('fight'), move.where).toMatchObject({ foe: expect.stringContaining(foe), edges: [...mine] });
      expect(run.event('fight').chance, move.where).toBeCloseTo(chance, 3);
      expect(brokenRules(run), move.where).toEqual([]);
      for (const { label, effect } of edges) expect(`${label} ${effect}`).toMatch(/^.{1,36}$/);
      for (const { text } of move.view.notices) expect(text).toMatch(/^.{1,37}$/);
    }
    expect(shown.length).toBeGreaterThan(100);
    expect(shown.filter(({ view }) => view.odds.foe === 'Keeper').length).toBeGreaterThan(20);
    expect(shown.filter(({ before }) => before.creatures.some(({ bolthole }) => bolthole)).length).toBeGreaterThan(3);
  });

  test('leaving costs what the notices or the question said, and otherwise nothing', () => {
    const prices = sample(7).map((move, index) => {
      const run = runAt(move);
      const [notices, { tunnels }] = [run.notices(), run.delve().here];
      run.play(`go ${tunnels[index % tunnels.length]}`);
      const { question } = run.view();
      if (question) run.play('yes');
      const said =
        question?.match(/(\d+) health/) ?? notices.match(/Fleeing costs (\d+)/) ?? notices.match(/lose (\d+)/);
      const price = Math.min(Number((!run.event('barred') && said?.[1]) || 0), move.before.player.health);
      expect(move.before.player.health - run.player.health, move.where).toBe(price);
      return price;
    });
    expect(new Set(prices).size).toBeGreaterThan(3);
  });

  test('coming back, on any turn, is coming back to the same marks, the same odds and the same rolls', () => {
    for (const move of sample(25).filter(({ before }) => before.falls.length === 0)) {
      const returning = (turn) => {
        const run = runAt(move);
        Object.assign(run.state, { creatures: companyOf(run.state), turn });
        Object.assign(run.player, { health: 60, maxHealth: 60, oil: 500 });
        for (const one of run.state.creatures) one.rest = 99;
        const side = run.state.back;
        run.insist(`go ${side}`);
        run.insist(`go ${OPPOSITE[side]}`);
        const { odds, watched, portents } = run.view();
        const fight = odds && run.insist('attack') && run.events;
        return { odds, watched, portents, fight };
      };
      expectSame(returning(1), returning(30), move.where);
    }
  });

  test('every offer is accepted, and nothing else', () => {
    const strays = ['attack', 'flee', 'examine', 'eat', 'talk', 'lamp', 'take all', 'yes', 'basket'];
    const ways = DIRECTIONS.flatMap((way) => [`step ${way}`, `go ${way}`, `flee ${way}`]);
    for (const move of moves.filter((_, index) => index % 45 === 0)) {
      const { setup, before, view, where } = move;
      const dice = new Dice(where);
      const offered = view.offers.flatMap((offer) => commandsOf(offer, view));
      const aims = view.offers
        .filter(({ aim }) => aim)
        .flatMap((offer) => dice.shuffle(commandsOf({ ...offer, aim: around(view.player, 6) }, view)).slice(0, 3));
      const plain = view.offers.filter(({ aim }) => !aim).map(({ command }) => command);
      for (const command of new Set([...plain, ...strays, ...ways, ...aims])) {
        const isOffered = offered.includes(command);
        const state = isOffered ? copyOf(before) : frozen(copyOf(before));
        expect(isRefusal(caverns.step(setup, state, command)), `${where}, or ${command}`).toBe(!isOffered);
      }
    }
  });

  test('a preview tells what then happens, and covers all the ground that changes', () => {
    const aimed = unasked.filter(({ command }) => /^(throw|use) .*\d/.test(command));
    for (const move of aimed) {
      const { lines, struck } = caverns.preview(move.setup, frozen(copyOf(move.before)), move.command);
      const run = runAt(move);
      run.insist(move.command);
      const told = run
        .told()
        .split('\n')
        .filter((_, index) => !/threw|invoked/.test(run.events[index].type));
      const [odds] = lines.flatMap(({ text }) => /^Attack straight after: (.*)\.$/.exec(text)?.[1] ?? []);
      if (odds) expect(odds, move.where).toBe(percent(run.view().odds.chance));
      const isWarned = /(cover your square|catch you) too\.$/.test(lines[0].text);
      if (isWarned) expect(holds(struck, run.player.at), move.where).toBe(true);
      const results = lines.slice(Number(isWarned), odds ? -1 : undefined);
      const shown = results
        .filter(({ text }) => !text.endsWith('at its heel.'))
        .map(({ text }) => ({
          text: text.replace(/ \(x\d+\)/, ''),
          times: /\(x(\d+)/.exec(text)?.[1],
        }));
      expect(
        shown.map(({ text }) => text),
        move.where,
      ).toEqual(told.length > 0 || odds || isWarned ? [...new Set(told)] : ['Nobody takes any notice.']);
      for (const { text, times } of shown.filter(({ times }) => times))
        expect(told.filter((each) => each === text).length, move.where).toBeGreaterThanOrEqual(Number(times));
      const [was, is] = [move.view.ground.join(''), run.delve().grid];
      expect(
        ALL_SQUARES.filter((at) => was[at] !== is[at] && !holds(struck, at)),
        move.where,
      ).toEqual([]);
    }
    expect(aimed.length).toBeGreaterThan(100);
  });

  test('a state survives JSON and its schema at every move, and then plays on the same', () => {
    for (const { setup, before, command, events, after, where } of moves) {
      const state = v.parse(caverns.stateSchema, before);
      expectSame(caverns.step(setup, state, command), events, where);
      expectSame(v.parse(caverns.stateSchema, state), v.parse(caverns.stateSchema, after), where);
    }
    for (const { before, where } of sample(20)) expect(v.parse(caverns.stateSchema, before), where).toEqual(before);
  });

  test('neither a view nor a fork changes the state, and a view from JSON is the same', () => {
    for (const { setup, before, view, command, where } of sample(3)) {
      const state = frozen(copyOf(before));
      expectSame(caverns.view(setup, state), view, where);
      caverns.known(setup, state);
      const fork = new Delve(setup, state).fork();
      if (/^(wait|lamp|throw|use|take|drop|eat)/.test(command)) expect(COMMANDS.run(fork, command), where).toBeNull();
    }
  });
});

/** A twin, in which all that the player can't know is different. */
function disguised({ state, delve, setup }) {
  const { player, tunnels, creatures } = delve();
  const copy = copyOf(state);
  const isNear = (cave, reach) => tunnels.distance(state.cave, cave) <= reach;
  const known = (cave) => state.caves[cave].known;
  const far = Object.keys(state.caves).find((cave) => !isNear(cave, 2));

  copy.creatures = copy.creatures.filter((one, index) => {
    const isPlaced = one.roams
      ? one.spotted || player.has('scrying') || isNear(one.cave, 0)
      : known(one.cave) >= Known.scouted;
    one.rest++;
    if (creatures[index].sign === null) return known(one.cave) === Known.visited;
    if (!isPlaced) Object.assign(one, { health: one.health + 5, attack: 1, carries: [] });
    if (!isPlaced && one.roams && !isNear(one.cave, 2)) one.cave = far;
    return one.roams || known(one.cave) > Known.nothing;
  });
  for (const [id, cave] of Object.entries(copy.caves)) {
    if (known(id) < Known.scouted) cave.items = [];
    if (!cave.layout) cave.piece = null;
  }
  if (state.counter !== 'trader') copy.pedlary = [];

  // Untasted potions swap effects, and keep their looks.
  const unknown = Object.keys(state.looks).filter(
    (name) => !player.has('learned') && !player.data.tasted.includes(name),
  );
  const swaps = new Map(unknown.map((name, index) => [name, unknown.at(index - 1)]));
  for (const [name, other] of swaps) copy.looks[other] = state.looks[name];
  const twin = JSON.parse(JSON.stringify(copy), (key, value) => (key === 'type' && swaps.get(value)) || value);
  return [{ ...setup, seed: 'another' }, twin];
}

describe.each(SKILLS)('over whole runs of random commands on %s', (skill) => {
  const moves = [];
  for (const seed of seeds(RUNS)) {
    for (const { run, command } of wander(setupOf(seed, skill), 200))
      moves.push({
        run: run.copy(),
        kept: run.view(),
        events: run.events,
        command,
        where: `${seed}, turn ${run.state.turn}: ${command}`,
      });
  }

  test('the standing rules hold', () => {
    for (const { run, where } of moves) expect(brokenRules(run), where).toEqual([]);
    expect(Math.max(...moves.map(({ run }) => run.state.lifted.length))).toBeGreaterThanOrEqual(3);
  });

  test('every accepted command but waiting tells something, asks something or moves the player', () => {
    let before = '';
    for (const { run, events, command, where } of moves) {
      const { question, counter, player } = run.state;
      const now = JSON.stringify([question, counter, player.at]);
      expect(['wait', 'linger'].includes(command) || events.length > 0 || now !== before, where).toBe(true);
      before = now;
    }
  });

  test('worlds that differ only in what is unseen give the same view and the same knowledge', () => {
    const knowledgeOf = (setup, state) => {
      const { setup: shown, ...rest } = caverns.known(setup, state);
      return { seed: shown.seed, ...rest };
    };
    for (const { run, kept, where } of moves.filter((_, index) => index % 3 === 0)) {
      const twin = disguised(run);
      expectSame(caverns.view(...twin), kept, where);
      expectSame(knowledgeOf(...twin), knowledgeOf(run.setup, run.state), where);
    }
  });
});
