import { ATTRIBUTES, type Attribute } from '../../../engine/hero';
import { capitalise, signed } from '../../../engine/words';
import { byAttribute, sum } from '../../../heroes/attributes';
import { type Draft, isOutline } from '../../../heroes/draft';
import { type Interview, rollHeroes } from '../../../heroes/interview';
import { METHODS, ninthMethodDice, TYPED_SCORES } from '../../../heroes/methods';
import { Pane } from '../kit/pane';
import { Panel } from '../kit/panel';
import { bar, centred, span } from '../kit/text';
import type { Ink } from '../kit/theme';
import { inkFor } from './score-table';

export const TILES_HEIGHT = 5;
const TILE_WIDTH = 11;
const TILE_STRIDE = 13;
const SAMPLE = 500;

/** What an option would do to each attribute. `share` fills a bar, from 0 to 1. */
interface Tiles {
  caption: string;
  cells: Record<Attribute, { text: string; share: number; ink: Ink }>;
}

function methodTiles(draft: Draft): Tiles | null {
  if (!isOutline(draft)) return null;
  if (draft.method === 'direct') {
    const cells = byAttribute(() => ({ text: TYPED_SCORES.join('-'), share: 0, ink: 'plain' as const }));
    return { caption: 'For a hero that you have rolled at the table', cells };
  }
  const heroes = rollHeroes(draft, 'sample');
  const sample = Array.from({ length: SAMPLE }, () => heroes.next().value.rolled);
  const cells = byAttribute((attribute) => {
    const typical = Math.round(sum(sample.map((rolled) => rolled[attribute])) / SAMPLE);
    return { text: `${typical}`, share: typical / 18, ink: 'place' as const };
  });
  return {
    caption: `${METHODS[draft.method].random ? 'Typical' : 'Suggested'} scores, before the race's bonus`,
    cells,
  };
}

export function tilesFor(interview: Interview, answer: Draft): Tiles | null {
  const { race, class: heroClass, method, picks } = answer;
  if (race) {
    const cells = byAttribute((attribute) => {
      const bonus = race.bonuses[attribute];
      const isOpen = bonus === 0 && race.freeBonuses > 0;
      return { text: isOpen ? '+1?' : signed(bonus), share: Math.abs(bonus) / 4, ink: inkFor(bonus) };
    });
    return { caption: 'Added to the scores, after any method', cells };
  }
  if (heroClass) {
    const cells = byAttribute((attribute) => {
      const dice = ninthMethodDice(heroClass, attribute);
      return {
        text: `${dice}d6`,
        share: (dice - 3) / 6,
        ink: attribute === heroClass.primary ? 'title' : 'plain',
      } as const;
    });
    return { caption: 'What the class needs most, as Method IX dice', cells };
  }
  if (picks) {
    const { scores, modifiers } = interview.preview(answer);
    const cells = byAttribute((attribute) => {
      const text = `${scores[attribute]} (${signed(modifiers[attribute])})`;
      return { text, share: scores[attribute] / 20, ink: picks.includes(attribute) ? 'good' : 'plain' } as const;
    });
    return { caption: 'Your scores and modifiers, with this choice', cells };
  }
  return method ? methodTiles({ ...interview.draft, method }) : null;
}

/** Puts a row of tiles at the foot of a pane, for as long as there are any. */
export function addTiles(parent: Pane, tiles: () => Tiles | null): void {
  const row = new Pane(parent, { place: () => tiles() && { left: 1, bottom: 0, height: TILES_HEIGHT } });
  for (const [index, attribute] of ATTRIBUTES.entries()) {
    new Panel(row, {
      title: capitalise(attribute),
      place: { left: index * TILE_STRIDE, width: TILE_WIDTH, height: TILES_HEIGHT - 1 },
      rows: ({ width }) => {
        const { text, share, ink } = (tiles() as Tiles).cells[attribute];
        return [centred(span(text, ink), width), bar(share, 1, width, ink)];
      },
    });
  }
  new Pane(row, {
    place: { bottom: 0, height: 1 },
    rows: ({ width }) => [centred(span(tiles()?.caption ?? '', 'quiet'), width)],
  });
}
