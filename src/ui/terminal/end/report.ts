import type { FightBegun } from '../../../engine/fight-story';
import { percent } from '../../../engine/odds';
import type { Recording } from '../../../engine/run/recording';
import { type Ending, scoreOf, type View } from '../../../engine/view';
import { nameOfFoe } from '../../../engine/words';
import { shareLines } from '../../share';
import { Graph } from '../kit/graph';
import { Backdrop, type Layer } from '../kit/layer';
import { Pane, type Place, type Surface } from '../kit/pane';
import { addDivider, FRAME, Panel } from '../kit/panel';
import { centred, clip, type Hint, hintRow, type Row, span, spread, wrapRows } from '../kit/text';
import { fittingPicture } from '../panes/map';
import { packInBrief, packTitle } from '../panes/pack';
import { statRows } from '../panes/status';

const LEFT_WIDTH = 41;
const MOST = { width: 120, height: 36 };
const SHARE_ROWS = 3;
const GRAPH_POINTS = 120;
const LEAST_GRAPH = 6;

function scoreRows(ending: Ending, width: number): Row[] {
  const parts = ending.score.map(({ label, points }) =>
    spread(clip(label, width - 7), span(`${points}`, points < 0 ? 'bad' : 'plain'), width),
  );
  return [...parts, spread(span('Total', 'strong'), span(`${scoreOf(ending)}`, 'key'), width)];
}

function fightRows(recording: Recording, width: number): Row[] {
  const events = Array.from({ length: recording.length }, (_, move) => recording.eventsAt(move + 1)).flat();
  return (events.filter(({ type }) => type === 'fight') as Partial<FightBegun>[]).map(({ foe, chance, left }) =>
    // The first rules kept no odds.
    spread(
      span(nameOfFoe(`${foe}`), left === 0 ? 'bad' : 'plain'),
      span(chance === undefined ? '' : percent(chance), 'quiet'),
      width,
    ),
  );
}

/** The score, the player with the pack, and the fights if there is room, one above the other. */
function addSummary(parent: Pane, recording: Recording, standing: string): void {
  const { setup, view } = recording.last;
  const { ending, meters, stats, pack } = view;
  const width = LEFT_WIDTH - FRAME;
  const score = ending ? scoreRows(ending, width) : [];
  const own = [
    ...statRows([...meters.map(({ label, text }) => ({ label, value: text })), ...stats], width),
    ...packInBrief(pack, width),
  ];
  const split = (): number => Math.min(score.length + 1, parent.size.height - 3);
  new Panel(parent, {
    title: 'Score',
    note: standing,
    place: () => ({ width: LEFT_WIDTH, height: split() + 1 }),
    rows: ({ height }) => score.slice(-height),
  });
  new Panel(parent, {
    title: setup.name,
    note: `${packTitle(pack)}: I`,
    place: () => ({ width: LEFT_WIDTH, top: split() }),
    rows: () => own,
  });
  const fights = fightRows(recording, width);
  const top = (): number => split() + own.length + 1;
  new Panel(parent, {
    title: 'Fights',
    note: ({ height }) => (fights.length > height ? `the last ${height} of ${fights.length}` : 'and their odds'),
    place: () => (fights.length > 0 && parent.size.height - top() > 4 ? { width: LEFT_WIDTH, top: top() } : null),
    rows: ({ height }) => fights.slice(-height),
  });
}

/** The map with nothing hidden, and under it a graph for each meter, so that none is told by its colour alone. */
function addCharts(parent: Pane, recording: Recording, { chart }: View): void {
  const meters = recording.meterHistory(GRAPH_POINTS);
  const mapRows = (): number => {
    const room = parent.size.height - LEAST_GRAPH - 2;
    return Math.min(room, (parent.size.width >= 78 && chart.large.length <= room ? chart.large : chart.small).length);
  };
  new Panel(parent, {
    title: 'Map',
    note: 'M shows all',
    margin: 0,
    place: () => ({ height: mapRows() + 2 }),
    rows: (size) => fittingPicture(chart, size),
  });
  for (const [index, { label, max, values }] of meters.entries()) {
    const edge = (count: number): number => Math.round((count * (parent.size.width - 1)) / meters.length);
    const place = (): Place => ({ top: mapRows() + 1, left: edge(index), width: edge(index + 1) - edge(index) + 1 });
    new Graph(new Panel(parent, { title: label, place, margin: 0 }).body, values, max, index === 0 ? 'good' : 'title');
  }
}

/** The screen that closes a run: how it ended, its score, the player, the map and the meters. `news` replaces the lines to share. */
export function reportOn(
  surface: Surface,
  recording: Recording,
  revealed: View,
  standing: string,
  hints: Hint[],
  news: () => Row | null,
): Layer {
  const { ending, outcome } = recording.last.view;
  const layer = new Backdrop(surface, MOST);
  const { area } = layer;
  const verdict = outcome === 'won' ? span(' VICTORY ', 'chosen') : span(' DEFEAT ', 'blow');
  const headline = [verdict, span(`  ${ending?.cause}`, 'strong')];
  new Pane(area, { place: { height: 1 }, wash: 'band', rows: ({ width }) => [centred(headline, width)] });
  const upper = { top: 1, bottom: SHARE_ROWS + 2 };
  addSummary(new Pane(area, { place: { ...upper, width: LEFT_WIDTH } }), recording, standing);
  addCharts(new Pane(area, { place: { ...upper, left: LEFT_WIDTH - 1 } }), recording, revealed);
  addDivider(area, { ...upper, left: LEFT_WIDTH - 1, width: 1 });
  const share = shareLines(recording.last);
  new Panel(area, {
    title: 'Tell a friend',
    note: 'printed when you quit',
    place: { bottom: 1, height: SHARE_ROWS + 2 },
    rows: ({ width }) => {
      const row = news();
      return row ? wrapRows([row], width) : share;
    },
  });
  new Pane(area, { place: { left: 1, bottom: 0, height: 1 }, rows: () => [hintRow(hints)] });
  return layer;
}
