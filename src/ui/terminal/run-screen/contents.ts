import { cached } from '../../../engine/memo';
import type { Forecast, Line } from '../../../engine/view';
import { capitalise, nameOfFoe } from '../../../engine/words';
import { NO_ODDS } from '../../run-words';
import type { Size } from '../kit/geometry';
import { clip, type Row, span, wrapRows } from '../kit/text';
import { inBrief, type LegendEntry, legendOf, legendRows, type Sights, sightsOf } from '../panes/legend';
import { freshRows, logRows } from '../panes/log';
import { captionOf, fittingPicture, headlineRows, showsLegend } from '../panes/map';
import { oddsRows } from '../panes/odds';
import { packRows, packTitle } from '../panes/pack';
import { statusRows } from '../panes/status';
import type { Notices } from './band';
import type { Slot } from './layout';
import type { Aside, ScreenState } from './screen-state';

/** What a framed pane shows. */
export interface Contents {
  title(size: Size): string;
  note?(size: Size): string;
  rows(size: Size): readonly Row[];
  /** The rows that it asks the layout for at a width; 0 to stay hidden if the layout allows. */
  needs(width: number): number;
}

/** Gives the very same contents for as long as its parts of the state are unchanged, and so the pane is left alone. */
type Source = (state: ScreenState, notices: Notices) => Contents;

function source<Parts extends unknown[]>(
  partsOf: (state: ScreenState, notices: Notices) => [...Parts],
  contentsOf: (...parts: Parts) => Contents,
): Source {
  const kept = cached(contentsOf);
  return (state, notices) => kept(...partsOf(state, notices));
}

/** Contents that ask for all their rows. */
function whole(title: string, rowsAt: (width: number) => Row[]): Contents {
  const rows = cached(rowsAt);
  return { title: () => title, rows: ({ width }) => rows(width), needs: (width) => rows(width).length };
}

const lookNote = (look?: string): string => (look ? `${look} looks` : '');

const legendSource = (title: string, isAscii: boolean, listed: (legend: LegendEntry[]) => LegendEntry[]): Source =>
  source(
    ({ view, keys: { look } }) => [sightsOf(view), look],
    (sights, look) => {
      const entries = listed(legendOf(sights, isAscii));
      const { needs } = whole('', (width) => inBrief(entries, width));
      return {
        title: () => title,
        note: () => lookNote(look),
        rows: cached((size: Size) => legendRows(entries, size)),
        needs,
      };
    },
  );

/** The odds against the nearest foe, over the legend; or with none near, those against every foe. Its frame never changes. */
function foesSource(isAscii: boolean): Source {
  const title = (): string => 'Odds';
  const oddsAt = cached((odds: Forecast, width: number) => [
    [span('Against ', 'quiet'), span(nameOfFoe(odds.foe), 'strong')],
    ...oddsRows(odds, width),
  ]);
  const legendAt = cached((sights: Sights, width: number) => inBrief(legendOf(sights, isAscii), width));
  const near = source(
    ({ view, keys: { look } }) => [view.odds as Forecast, sightsOf(view, false), look],
    (odds, sights, look) => {
      const rows = ({ width }: Size): Row[] => [...oddsAt(odds, width), ...legendAt(sights, width)];
      return { title, note: () => lookNote(look), rows, needs: (width) => oddsAt(odds, width).length };
    },
  );
  const far = source(
    ({ view, keys: { look } }) => [view.chart.legend, look],
    (legend, look) => ({
      title,
      note: () => lookNote(look),
      rows: ({ width }) => headlineRows(legend, width),
      needs: () => 0,
    }),
  );
  return (state, notices) => (state.view.odds ? near : far)(state, notices);
}

const NOTHING = whole('', () => []);

function asideContents({ title, rows, more }: Aside): Contents {
  const contents = whole(title, (width) => wrapRows(rows(width), width));
  const note = more ? `▼ more: ${more}` : '▼ more';
  return { ...contents, note: ({ width, height }) => (contents.needs(width) > height ? note : '') };
}

/** As many notices as fit, and no part of the next, unless it is the first. */
function noticesContents(notices: Line[]): Contents {
  const wrapped = cached((width: number) => notices.map((notice) => wrapRows([notice], width)));
  const rows = cached(({ width, height }: Size) => {
    const shown: Row[] = [];
    for (const lines of wrapped(width)) {
      if (shown.length > 0 && shown.length + lines.length > height) break;
      shown.push(...lines);
    }
    return shown;
  });
  return { title: () => 'Now', rows, needs: (width) => wrapped(width).reduce((sum, { length }) => sum + length, 0) };
}

export const slotSources = (isAscii: boolean): Record<Slot, Source> => ({
  status: source(
    ({ setup, view: { meters, stats }, rival }) => [setup, meters, stats, rival],
    (setup, meters, stats, rival) => ({
      note: () => setup.seed,
      ...whole(`${clip(setup.name, 12)} · ${capitalise(setup.skill)}`, (width) =>
        statusRows({ meters, stats, rival }, width),
      ),
    }),
  ),
  odds: source(
    ({ view }) => [view.odds],
    (odds) =>
      odds
        ? whole(`Odds: ${nameOfFoe(odds.foe)}`, (width) => oddsRows(odds, width))
        : { title: () => 'Odds', rows: () => [span(NO_ODDS, 'old')], needs: () => 0 },
  ),
  foes: foesSource(isAscii),
  aside: ({ aside }) => (aside ? asideContents(aside) : NOTHING),
  notices: source((_state, { now }) => [now], noticesContents),
  legend: legendSource('In sight', isAscii, (legend) => legend),
  figures: legendSource('In sight', isAscii, (legend) => legend.filter(({ group }) => group === 'figure')),
  ground: legendSource('Ground and marks', isAscii, (legend) =>
    ['ground', 'mark'].flatMap((wanted) => legend.filter(({ group }) => group === wanted)),
  ),
  pack: source(
    ({ view: { pack }, keys: { inspect } }) => [pack, inspect],
    (pack, inspect) => ({
      title: () => packTitle(pack),
      note: (size) => (packRows(pack, size).length > size.height ? `▼ more: ${inspect}` : ''),
      rows: (size) => packRows(pack, size),
      needs: () => pack.entries.length,
    }),
  ),
  place: source(
    ({ view }) => [view.place],
    ({ name, description }) => whole(name, (width) => wrapRows([description], width)),
  ),
  map: source(
    ({ view }) => [view.chart],
    (chart) => ({
      title: (size) => (showsLegend(chart, size) ? 'Known' : 'Map'),
      note: ({ width }) => captionOf(chart, width - 10),
      rows: (size) => fittingPicture(chart, size),
      needs: () => chart.small.length,
    }),
  ),
  log: source(
    ({ log, keys: { history } }) => [log, history],
    (log, history) => {
      // Quiet lines that open a move may scroll away unmissed.
      const pressing = log.fresh.slice(
        Math.max(
          0,
          log.fresh.findIndex(({ tone }) => tone !== 'quiet'),
        ),
      );
      const { needs } = whole('', (width) => freshRows(pressing, width));
      return {
        title: () => 'Log',
        note: ({ width, height }) => (needs(width) > height ? `▲ ${needs(width) - height} more: ${history}` : ''),
        rows: (size) => logRows(log, size),
        needs,
      };
    },
  ),
});
