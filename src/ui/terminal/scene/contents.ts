import { capitalise } from '../../../engine/words';
import { cached } from '../kit/cached';
import type { Size } from '../kit/geometry';
import { clip, type Row, span, wrapRows } from '../kit/text';
import { type LegendEntry, legendRows } from '../panes/legend';
import { freshRows, logRows } from '../panes/log';
import { captionOf, fittingPicture } from '../panes/map';
import { oddsRows } from '../panes/odds';
import { packRows, packTitle } from '../panes/pack';
import { statusRows } from '../panes/status';
import type { Slot } from './layout';
import type { Scene } from './scene';

const placeRows = (description: string, tip: string | null, width: number): Row[] =>
  wrapRows([description, ...(tip ? [span(`Tip: ${tip}`, 'place')] : [])], width);

export interface Contents {
  title(): string;
  note?(size: Size): string;
  rows(size: Size): readonly Row[];
  /** The rows that it asks the layout for, if not all that it has. */
  needs?(width: number): number;
}

/** What each framed pane holds, given the scene of the moment and its legend. */
export function slotContents(scene: () => Scene, entries: () => LegendEntry[]): Record<Slot, Contents> {
  const [status, odds, wrapped, picture, legend] = [
    cached(statusRows),
    cached(oddsRows),
    cached(wrapRows),
    cached(fittingPicture),
    cached(legendRows),
  ];
  const [pack, log, fresh, place] = [cached(packRows), cached(logRows), cached(freshRows), cached(placeRows)];
  const view = (): Scene['view'] => scene().view;
  const calm = [span('No foe is near.', 'old')];
  return {
    status: {
      title: () => `${clip(scene().setup.name, 12)} · ${capitalise(scene().setup.skill)}`,
      note: () => scene().setup.seed,
      rows: ({ width }) => status({ meters: view().meters, stats: view().stats, rival: scene().rival }, width),
    },
    odds: {
      title: () => (view().odds ? `Odds of beating ${view().odds?.foe}` : 'Odds'),
      rows: ({ width }) => {
        const forecast = view().odds;
        return forecast ? odds(forecast, width) : calm;
      },
      needs: () => (view().odds?.edges.length ?? -1) + 1,
    },
    aside: {
      title: () => scene().aside?.title ?? '',
      rows: ({ width }) => wrapRows(scene().aside?.rows(width) ?? [], width),
    },
    notices: { title: () => 'Now', rows: ({ width }) => wrapped(view().notices, width) },
    map: {
      title: () => 'Map',
      note: ({ width }) => captionOf(view().chart, width - 10),
      rows: (size) => picture(view().chart, size),
      needs: () => view().chart.small.length,
    },
    legend: { title: () => 'In sight', rows: (size) => legend(entries(), size), needs: () => entries().length },
    pack: {
      title: () => packTitle(view().pack),
      note: (size) => (pack(view().pack, size).length > size.height ? `▼ more: ${scene().keys.inspect}` : ''),
      rows: (size) => pack(view().pack, size),
      needs: () => view().pack.entries.length,
    },
    place: {
      title: () => view().place.name,
      rows: ({ width }) => place(view().place.description, scene().tip ?? null, width),
    },
    log: {
      title: () => 'Log',
      note: ({ width, height }) => {
        const hidden = fresh(scene().log.fresh, width).length - height;
        return hidden > 0 ? `▲ ${hidden} more: ${scene().keys.history}` : '';
      },
      rows: (size) => log(scene().log, size),
      needs: (width) => fresh(scene().log.fresh, width).length,
    },
  };
}
