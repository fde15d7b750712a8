import { Dice } from '../../../engine/dice';
import { ATTRIBUTES, type Attribute } from '../../../engine/hero';
import { signed } from '../../../engine/words';
import { FULL_NAMES } from '../../../heroes/attributes';
import { METHODS } from '../../../heroes/methods';
import type { Sheet } from '../../../heroes/sheet';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';
import { bar, type Span, span } from '../kit/text';
import type { Ink } from '../kit/theme';

export const NAME_WIDTH = 16;
const FRAME_TIME = 50;
/** The frame of the throw at which an attribute's dice come to rest. */
const landing = (attribute: Attribute): number => 4 + 3 * ATTRIBUTES.indexOf(attribute);
const AT_REST = landing('cha');

export const inkFor = (amount: number): Ink => (amount > 0 ? 'good' : amount < 0 ? 'bad' : 'quiet');

/** On the finished sheet, the saves and the increases take the place of the bars. */
export function scoreHeadings({ method }: Sheet, isFinished = false): Span {
  const parts = isFinished ? ' Save   Base Race  Lvl' : `${' '.repeat(13)}Base Race`;
  return span(
    `${' '.repeat(NAME_WIDTH)}Score  Mod${parts}  ${METHODS[method].random ? 'Dice (dropped)' : ''}`,
    'quiet',
  );
}

const gain = (amount: number): Span => span((amount === 0 ? '' : signed(amount)).padStart(5), inkFor(amount));

const die = (face: number, ink: Ink): Span[] => [span('[', 'quiet'), span(`${face}`, ink), span(']', 'quiet')];

function fallenDice({ kept, dropped, extra }: Sheet['dice'][Attribute]): Span[] {
  if (kept.length === 0) return [];
  return [
    ...kept.flatMap((face) => die(face, 'strong')),
    ...extra.flatMap((face) => [span(' + ', 'key'), ...die(face, 'key')]),
    span(` (${dropped.join(' ')})`, 'quiet'),
  ];
}

export const nameCell = (sheet: Sheet, attribute: Attribute): string =>
  `${FULL_NAMES[attribute]}${attribute === sheet.primary ? ' *' : ''}`;

/** One attribute across the page. Until its dice land, in `frame`, they tumble and there is no score. */
export function scoreRow(sheet: Sheet, attribute: Attribute, frame: number, isFinished = false): Span[] {
  const [score, modifier] = [sheet.scores[attribute], sheet.modifiers[attribute]];
  const { kept, dropped } = sheet.dice[attribute];
  const name = span(nameCell(sheet, attribute).padEnd(NAME_WIDTH), attribute === sheet.primary ? 'title' : 'plain');
  if (frame < landing(attribute)) {
    const tumble = new Dice('tumble', attribute, frame);
    const faces = [...kept, ...dropped].map(() => tumble.roll(1, 6));
    return [name, span(' '.repeat(34)), span(faces.join(' '), 'key')];
  }
  const isTrained = sheet.saveProficiencies.includes(attribute);
  const save = span(
    `${signed(sheet.saves[attribute]).padStart(5)}${isTrained ? '* ' : '  '}`,
    isTrained ? 'good' : 'plain',
  );
  return [
    name,
    span(`${score}`.padStart(5), 'strong'),
    span(signed(modifier).padStart(5), inkFor(modifier)),
    ...(isFinished ? [save] : [span('  '), ...bar(score, 20, 10, modifier === 0 ? 'plain' : inkFor(modifier))]),
    span(`${sheet.rolled[attribute]}`.padStart(5), 'plain'),
    gain(sheet.bonuses[attribute]),
    ...(isFinished ? [gain(sheet.increases[attribute])] : []),
    span('  '),
    ...fallenDice(sheet.dice[attribute]),
  ];
}

/** How far the dice of a page have fallen. */
export class DiceThrow {
  frame = AT_REST;

  get isOver(): boolean {
    return this.frame === AT_REST;
  }

  /** Lets them fall, an attribute at a time. Any key cuts it short. */
  async play(terminal: Terminal, layer: Layer): Promise<void> {
    this.frame = 0;
    while (terminal.settings.animation && !this.isOver && (await terminal.pause(layer, FRAME_TIME))) this.frame++;
    this.frame = AT_REST;
  }
}
