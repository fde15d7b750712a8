import { Terminal } from '@xterm/headless';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { areaOf, everywhere } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { ALL_SQUARES } from '../../src/engine/grid';
import { GROUND, GROUND_KINDS } from '../../src/engine/ground';
import { LIGHT_SOURCES } from '../../src/engine/light';
import { MOODS, PORTENTS, type View } from '../../src/engine/view';
import { THEME_NAMES, type ThemeName } from '../../src/storage/theme-names';
import { Display } from '../../src/ui/terminal/kit/display';
import { Dialog, type Layer, middle } from '../../src/ui/terminal/kit/layer';
import { spansOf } from '../../src/ui/terminal/kit/text';
import { Theme } from '../../src/ui/terminal/kit/theme';
import { logOf } from '../../src/ui/terminal/panes/log';
import { statRows } from '../../src/ui/terminal/panes/status';
import { RunLayer } from '../../src/ui/terminal/run-screen/run-layer';
import { asideOf, type ScreenState } from '../../src/ui/terminal/run-screen/screen-state';
import { drawnView, figure } from '../support/view';
import { bot, CAVERNS, cellOf, ROOM, runIn } from './support';

const { setup, view: opening } = runIn(CAVERNS);

/** The play screen on an emulated terminal, with no game behind it. */
function screen({ size: [columns, rows] = [80, 24], theme = 'dark' as ThemeName, ascii = false } = {}) {
  const terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
  const display = new Display({ columns, rows, write: (text) => terminal.write(text) }, new Theme(theme, true), ascii);
  onTestFinished(() => display.screen.destroy());
  const keys = { inspect: 'I', history: 'J' };
  const layer = new RunLayer(display, () => ({ setup, view: opening, log: logOf([], 0), keys, lastLine: () => '' }));
  const show = async (view: View, state: Partial<ScreenState> = {}, top: Layer = layer) => {
    layer.showing({ view, aside: asideOf(view), ...state });
    display.show(top);
    await new Promise<void>((resolve) => terminal.write('', resolve));
    const lineAt = (y: number) => terminal.buffer.active.getLine(y);
    const lines = Array.from({ length: rows }, (_, y) => lineAt(y).translateToString());
    const cellAt = (x: number, y: number) => {
      const cell = lineAt(y).getCell(x);
      const style = `${cell.getBgColor()} ${cell.isInverse()} ${cell.isUnderline()}`;
      return cell.getChars().trim() ? `${cell.getChars()} ${cell.getFgColor()} ${cell.isBold()} ${style}` : style;
    };
    return {
      text: lines.join('\n'),
      cells: lines.map((_, y) => Array.from({ length: columns }, (_, x) => cellAt(x, y)).join()),
      glyphsOn: (square: number) => lines[cellOf(square)[1]].substr(cellOf(square)[0], 2),
      lookOf: (square: number) => cellAt(...cellOf(square)),
      isUnderlined: (square: number) => Boolean(lineAt(cellOf(square)[1]).getCell(cellOf(square)[0]).isUnderline()),
    };
  };
  return Object.assign(show, { layer });
}

const HALL = drawnView(['@...................', ...Array(19).fill('.'.repeat(20))].join('\n')).view;
const HERE = 45;
const paved = (mark: string): View => ({ ...HALL, ground: HALL.ground.with(2, `.....${mark}`.padEnd(20, '.')) });

const FRAY: View = {
  ...opening,
  ground: HALL.ground,
  figures: ['Ogre', 'Goblin', 'Hobgoblin', 'Bats'].map((name, i) => figure(name, 100 + 3 * i, { mood: MOODS[i] })),
  watched: areaOf([150, 151]),
  notices: [{ text: 'The Ogre charges next move!', tone: 'danger' }],
  odds: {
    foe: 'the Ogre',
    chance: 0.83,
    cost: 5,
    worst: 12,
    edges: [...'ABCDEF'].map((name, i) => ({
      name,
      label: `Edge ${name}`,
      side: i % 2 ? 'foe' : 'player',
      effect: `+${i} att`,
    })),
  },
};

test('a laden helper stands on the plate of any creature, though it has the colour of treasure', async () => {
  const show = screen();
  const paperOf = async (parts: object) =>
    (await show({ ...HALL, figures: [figure('Goblin', HERE, parts)] })).lookOf(HERE).split(' ')[3];
  const plate = await paperOf({});
  expect(await paperOf({ conditions: ['laden'] })).toBe(plate);
  expect(await paperOf({ kind: 'treasure' })).not.toBe(plate);
});

describe.each([false, true])('with no colour (ASCII: %s)', (ascii) => {
  const options = { theme: 'no-colour' as const, ascii };

  test('no two kinds of ground, marks or moods look alike', async () => {
    const show = screen(options);
    const views: View[] = [
      ...GROUND_KINDS.map((kind) => paved(GROUND[kind].mark)),
      ...PORTENTS.map((kind) => ({ ...HALL, portents: [{ at: HERE, kind, by: 'Ogre', way: 'west' as const }] })),
      { ...HALL, watched: areaOf([HERE]) },
      ...MOODS.map((mood) => ({ ...HALL, figures: [figure('Ogre', HERE, { mood, facing: 'west' })] })),
    ];
    const signs = [];
    for (const view of views) signs.push((await show(view)).glyphsOn(HERE));
    expect([...new Set(signs)]).toEqual(signs);
  });

  test("no creature, item, mark or player hides the ground's rule", async () => {
    const show = screen(options);
    for (const kind of GROUND_KINDS.filter((each) => GROUND[each].footing === 'open' && !/unknown|floor/.test(each))) {
      const bare = paved(GROUND[kind].mark);
      const sign = (await show(bare)).glyphsOn(HERE)[0];
      const covers: [string, Partial<View>][] = [
        ['O', { figures: [figure('Ogre', HERE, { mood: 'asleep' })] }],
        ['$', { figures: [figure('$', HERE, { kind: 'treasure' })] }],
        ['@', { player: HERE }],
      ];
      if (kind !== 'edge') covers.push(['X', { portents: [{ at: HERE, kind: 'blow', by: 'Ogre' }] }]);
      for (const [glyph, parts] of covers) {
        const frame = await show({ ...bare, ...parts });
        if (kind === 'boards') expect([frame.glyphsOn(HERE)[0], frame.isUnderlined(HERE)]).toEqual([glyph, true]);
        else expect(frame.glyphsOn(HERE), kind).toBe(glyph + sign);
      }
    }
  });

  test('the player looks different on a watched square, and so does whoever would hear a throw', async () => {
    const show = screen(options);
    const wading = { ...paved(GROUND.water.mark), player: HERE, figures: [figure('Ogre', 100)] };
    const calm = await show(wading).then((frame) => [HERE, 100, 101].map(frame.lookOf));
    const preview = { path: [], struck: areaOf([]), earshot: areaOf([101]), ends: [], hearers: [100], lines: [] };
    const tense = await show({ ...wading, watched: areaOf([HERE]) }, { overlay: { preview } });
    for (const [i, square] of [HERE, 100, 101].entries()) expect(tense.lookOf(square)).not.toBe(calm[i]);
  });
});

test.each(THEME_NAMES)(
  '%s: watched ground that has a rule is told from the unwatched without colour',
  async (theme) => {
    const show = screen({ theme });
    const pool = paved(GROUND.water.mark);
    const frame = await show({ ...pool, watched: areaOf([HERE]) });
    const isWashed = theme === 'dark' || theme === 'light';
    expect([frame.glyphsOn(HERE), frame.isUnderlined(HERE)]).toEqual(isWashed ? ['~~', true] : ['×~', false]);
    expect((await show(pool)).isUnderlined(HERE)).toBe(false);
  },
);

test('loose boards under a figure are an underline, and the way out is drawn only where no figure stands', async () => {
  const show = screen();
  const portents = [HERE, HERE + 1].map((at) => ({ at, kind: 'route', by: 'way out', way: 'east' }) as const);
  const frame = await show({ ...paved(GROUND.boards.mark), figures: [figure('Ogre', HERE)], portents });
  expect([HERE, HERE + 1].map(frame.glyphsOn)).toEqual(['O ', '○ ']);
  expect([HERE, HERE + 1].map(frame.isUnderlined)).toEqual([true, false]);
});

test('a creature on ground that has a rule shows its facing on the next square, unless a blow falls there', async () => {
  const show = screen();
  const figures = [figure('Ogre', HERE, { mood: 'watching', facing: 'west' })];
  const wading = { ...paved(GROUND.water.mark), figures, watched: areaOf([HERE - 1]) };
  expect([HERE - 1, HERE].map((await show(wading)).glyphsOn)).toEqual(['◂ ', 'O~']);
  const struck = await show({ ...wading, portents: [{ at: HERE - 1, kind: 'blow', by: 'Ogre' }] });
  expect(struck.glyphsOn(HERE - 1)).toBe('X ');
});

test.each(['dark', 'no-colour'] as const)('%s: a dialog hides what it covers, and leaves no trace', async (theme) => {
  const [show, fresh] = [screen({ theme }), screen({ theme })];
  let rows = 12;
  const over = (under: Layer) =>
    new Dialog(under, { title: 'Hark', place: () => middle(50, rows), rows: () => ['Who goes there?'] });
  const dialog = over(show.layer);
  await show(opening);
  await show(opening, {}, dialog);
  rows = 3;
  const covered = await show(FRAY, {}, dialog);
  expect(covered.text).toMatch(/│ Who goes there\? {36}│.*\n.*│ {52}│/);
  expect(covered.cells).toEqual((await fresh(FRAY, {}, over(fresh.layer))).cells);
  expect((await show(FRAY)).cells).toEqual((await screen({ theme })(FRAY)).cells);
});

test.each([
  [80, 24],
  [100, 34],
  [120, 36],
  [160, 48],
])('at %ix%i panes that move leave no trace, and the cave is not rendered for them', async (...size) => {
  const [show, dice] = [screen({ size }), new Dice('panes')];
  await show(opening);
  const grid = vi.spyOn(show.layer.focus.element, 'render');
  const seen = new Set<string>();
  for (let frame = 0; frame < 12; frame++) {
    const view = {
      ...dice.pick([FRAY, { ...FRAY, chart: runIn(ROOM).view.chart }]),
      odds: dice.pick([null, { ...FRAY.odds, edges: FRAY.odds.edges.slice(dice.roll(0, 6)) }]),
      notices: Array(dice.roll(0, 6)).fill(FRAY.notices[0]),
      question: dice.pick([null, null, 'Attack the Ogre?']),
    };
    const { cells, text } = await show(view);
    expect(cells).toEqual((await screen({ size })(view)).cells);
    seen.add(text.replace(/[^─\n]/g, ''));
  }
  expect(seen.size).toBeGreaterThan(5);
  expect(grid).not.toHaveBeenCalled();
});

test.each([24, 28, 31, 40])('in the room at %i rows, no pane moves for a fourth notice or a foe', async (rows) => {
  const [show, { view }] = [screen({ size: [80, rows] }), runIn(ROOM)];
  const near = { ...FRAY.odds, edges: FRAY.odds.edges.slice(0, 1) };
  const textWith = async (notices: number, odds: View['odds']) =>
    (await show({ ...view, odds, notices: Array(notices).fill(FRAY.notices[0]) })).text;
  const titlesIn = (text: string) =>
    ['Odds', 'Now', 'Pack', 'Log'].map((title) => text.split('\n').findIndex((line) => line.includes(`─ ${title}`)));
  const [calm, fray] = [await textWith(1, null), await textWith(3, near)];
  expect(titlesIn(calm)).not.toContain(-1);
  for (const text of [fray, await textWith(4, null), await textWith(0, null)])
    expect(titlesIn(text)).toEqual(titlesIn(calm));
  expect(titlesIn(await textWith(7, near))[0]).toBe(titlesIn(calm)[0]);
  for (const { name } of runIn(ROOM).events.find(({ type }) => type === 'roster').foes) expect(calm).toContain(name);
  for (const shown of ['Ogre', '83%', near.edges[0].label, 'loose boards'])
    expect(fray.toLowerCase()).toContain(shown.toLowerCase());
});

test('in the room a tip, or a fifth and sixth notice, goes under the panes and moves none', async () => {
  const [show, { view }] = [screen(), runIn(ROOM)];
  const notices = [...'ABCDEF'].map((name) => ({ text: `Notice ${name}`.padEnd(37, '.'), tone: 'cue' as const }));
  const shown = async (count: number, tip?: string) => {
    const { text } = await show({ ...view, odds: null, notices: notices.slice(0, count) }, { tip });
    for (const wanted of [...notices.slice(0, count), { text: tip?.slice(-9) ?? '' }])
      expect(text).toContain(wanted.text);
    return { borders: text.replace(/[^─\n]/g, ''), band: text.split('\n')[22].trim() };
  };
  const { borders } = await shown(4);
  expect(await shown(4, 'Mind the boards.')).toEqual({ borders, band: 'Tip: Mind the boards.' });
  expect(await shown(6)).toEqual({ borders, band: `${notices[4].text}  ${notices[5].text}` });
  expect(await shown(4)).toEqual({ borders, band: '' });
  // Whatever is too long for that row stays in the pane.
  expect((await shown(2, `${'So long. '.repeat(9)}Finished.`)).band).toBe('');
});

test("with no foe near, the room's foes are a table with the chances in one column", async () => {
  const { text } = await screen()({ ...runIn(ROOM).view, odds: null, notices: [] });
  const rows = text.split('\n').filter((line) => /│ \w .+ skill \d+ +[<>]?\d+%/.test(line));
  expect(rows).toHaveLength(5);
  for (const part of ['skill', '%']) expect(new Set(rows.map((row) => row.lastIndexOf(part))).size).toBe(1);
});

test.each([4, 30])('a list of %i rows leaves the notices in sight', async (listRows) => {
  const show = screen();
  const view = { ...FRAY, odds: { ...FRAY.odds, edges: FRAY.odds.edges.slice(0, 2) } };
  const place = () => {
    const { top, height, ...across } = show.layer.listPlace;
    return { ...across, top: top + Math.max(0, height - listRows), height: Math.min(height, listRows) };
  };
  const { text } = await show(view, { listRows: () => listRows }, new Dialog(show.layer, { title: 'Use', place }));
  expect(text).toContain(view.notices[0].text);
  expect(text).toMatch(/─ Now[\s\S]*─ Use/);
  expect(text.includes('83%')).toBe(listRows === 4);
});

test.each([35, 36, 38])('the stats take two rows at %i columns', (width) => {
  const figures = { Att: 10, Def: 2, Dmg: 4, Luck: 1, Artefacts: '0/5', Gold: 120, Gems: 0, Stones: 3 };
  const stats = Object.entries(figures).map(([label, value]) => ({ label, value: `${value}` }));
  const rows = statRows(stats, width).map((row) =>
    spansOf(row)
      .map(({ text }) => text)
      .join(''),
  );
  expect(rows).toHaveLength(2);
  for (const { label, value } of stats)
    expect(rows.map((row) => row.slice(0, width)).join()).toContain(`${label} ${value}`);
});

test.each(['dark', 'light'] as const)('%s: each kind of light has its own colour', async (theme) => {
  const show = screen({ theme });
  const looks = [(await show(HALL)).lookOf(HERE)];
  for (const source of LIGHT_SOURCES)
    looks.push((await show({ ...HALL, sight: everywhere(), lights: [{ source, at: HERE, radius: 2 }] })).lookOf(HERE));
  expect([...new Set(looks)]).toEqual(looks);
});

test.each([
  [80, 24],
  [84, 25],
  [119, 40],
  [120, 28],
  [120, 36],
  [160, 48],
  [300, 100],
])('at %ix%i six edges, the notice, the status, the title and the description all show', async (...size) => {
  const { text } = await screen({ size })(FRAY);
  const { odds, notices, stats, place } = FRAY;
  const edges = odds.edges.map(
    ({ label, side, effect }) =>
      new RegExp(`${side === 'foe' ? '-' : '\\+'} ${label} +${side === 'foe' ? 'foe ' : ''}\\${effect}`),
  );
  const words = [...stats.map(({ label, value }) => `${label} ${value}`), ...place.description.split(' ')];
  for (const shown of ['83%', ...edges, notices[0].text, 'Treasure Caverns of Doom', ...words])
    expect(text).toMatch(shown);
});

test('a large screen shows every pane at once, and a small one finds room for a legend', async () => {
  const { text } = await screen({ size: [120, 36] })(FRAY);
  for (const shown of ['Odds', 'In sight', 'Ground and marks', 'Pack', 'Log', ...FRAY.chart.large])
    expect(text).toContain(shown);
  const small = await screen()({ ...FRAY, odds: { ...FRAY.odds, edges: FRAY.odds.edges.slice(0, 3) } });
  expect(small.text).toMatch(/Oz Ogre[\s\S]*B! Bats[\s\S]*× watched/);
});

test('nothing that is said covers the cave', async () => {
  const show = screen();
  const before = await show(FRAY).then((frame) => ALL_SQUARES.map(frame.lookOf));
  const speech = 'Is this wise? '.repeat(40);
  const notices = Array(12).fill(FRAY.notices[0]);
  const after = await show({ ...FRAY, notices, question: speech }, { tip: speech });
  expect(ALL_SQUARES.map(after.lookOf)).toEqual(before);
  expect(after.text).toContain('Is this wise?');
});

test("a view from somebody's run file can't command the terminal", async () => {
  const text = '\x1b[2J\u009b{red-fg}';
  const view = { ...FRAY, place: { name: text, description: text }, figures: [figure(text, HERE)] };
  const frame = await screen()(view);
  expect(frame.text).toContain('?[2J?{red-fg}');
  expect(frame.glyphsOn(HERE)).toBe('? ');
});

test.each([
  [CAVERNS, [80, 24], THEME_NAMES[0]],
  [ROOM, [80, 24], THEME_NAMES[4]],
  [CAVERNS, [160, 48], THEME_NAMES[1]],
])('%j at %j: drawing only what changed leaves the same screen as drawing it all', async (world, size, theme) => {
  const [run, careful, show] = [runIn(world), bot('careful'), screen({ size, theme })];
  for (let move = 1; move <= 60 && !run.isOver; move++) {
    run.play(careful(run));
    const state = { log: logOf(run.log, run.events.length) };
    const { cells } = await show(run.view, state);
    if (move % 10 === 0) expect(cells).toEqual((await screen({ size, theme })(run.view, state)).cells);
  }
});

test('a preview marks where a creature would end', async () => {
  const preview = { path: [], struck: areaOf([]), earshot: areaOf([]), ends: [101], hearers: [], lines: [] };
  const frame = await screen()(paved(GROUND.floor.mark), { overlay: { preview } });
  expect(frame.glyphsOn(101)).toContain('◊');
});

test.each([0, 1, 2, 3, 4, 5, 6])('a tip is shown whole, and once, beside odds with %i edges', async (count) => {
  const tip = 'No ambush now, and leaving costs a wound. Hide: it gives up, but stays wary.';
  const notices = [...FRAY.notices, { text: 'Fleeing costs 3 health.', tone: 'bad' }];
  const odds = { ...FRAY.odds, edges: FRAY.odds.edges.slice(0, count) };
  const { text } = await screen()({ ...FRAY, odds, notices }, { tip });
  expect([text.match(/No ambush now/g).length, text.match(/wary\./g)?.length]).toEqual([1, 1]);
  const [above, last] = text.split('\n').slice(21, 23);
  expect(above.trimEnd().endsWith('…')).toBe(last.includes('wary.'));
});
