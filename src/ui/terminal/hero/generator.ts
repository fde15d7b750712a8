import type { GameId } from '../../../engine/game';
import type { Attribute } from '../../../engine/hero';
import { nameProblem } from '../../../engine/run/setup';
import type { Draft } from '../../../heroes/draft';
import type { Interview } from '../../../heroes/interview';
import type { Sheet } from '../../../heroes/sheet';
import { HeroSaver } from '../../hero-saver';
import { ask, confirm, tellingFaults } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';
import { type Hint, type Span, span } from '../kit/text';
import { choiceStep } from './choice-step';
import { placeIncreases } from './increases-dialog';
import { scoresStep } from './scores-step';
import { GAME_HINTS, GAME_KEYS, SheetPage } from './sheet-page';

/** A finished hero, and the game that the player wants to take it into, if any. */
export interface HeroResult {
  hero: Sheet;
  game?: GameId;
}

/** False, once the player has been told why, if a file stood in the way. */
export async function succeeds(terminal: Terminal, under: Layer, work: () => unknown): Promise<boolean> {
  const result = await tellingFaults(terminal, under, 'Not saved', async () => {
    await work();
    return true;
  });
  return result === true;
}

export const askName = (terminal: Terminal, under: Layer, suggestion: string): Promise<string | undefined> =>
  ask(terminal, under, { title: 'Name', suggestion, problemWith: nameProblem });

async function sheetStep(
  terminal: Terminal,
  interview: Interview,
  saver: HeroSaver,
): Promise<HeroResult | 'back' | 'reroll'> {
  const { allowance } = interview;
  const hints: Hint[] = [
    ['N', 'name', 'n'],
    ['S', 'save', 's'],
    ...(interview.canReroll ? [['R', 'reroll', 'r'] satisfies Hint] : []),
    ...(allowance.points > 0 ? [['I', 'increases', 'i'] satisfies Hint] : []),
    ...GAME_HINTS,
    ['Esc', 'back', 'escape'],
    ['Q', 'done', 'q'],
  ];
  const news = (): Span =>
    saver.isSaved ? span(`Saved as ${interview.name}.`, 'good') : span('Not saved yet.', 'quiet');
  const page = new SheetPage(terminal.display, () => interview.sheet(), {
    hints,
    news,
    note: `seed ${interview.seed}`,
  });
  const save = (): Promise<boolean> => succeeds(terminal, page.layer, () => saver.save());

  // Other methods have shown their dice already, while the scores were being swapped.
  if (interview.draft.method === 'ix') await page.dice.play(terminal, page.layer);
  for (;;) {
    const key = await page.key(terminal);
    const game = GAME_KEYS[key];
    if (key === 'escape') return 'back';
    if (key === 'r' && interview.canReroll) return 'reroll';
    if (key === 'n') {
      const name = await askName(terminal, page.layer, interview.name);
      if (name) await succeeds(terminal, page.layer, () => saver.rename(name));
    }
    if (key === 'i' && allowance.points > 0) {
      const sheet = (placed: Attribute[]): Sheet => interview.sheet({ placed });
      const placed = await placeIncreases(terminal, page.layer, { ...allowance, title: 'Increases', sheet });
      if (placed) interview.answer({ placed });
    }
    if (key === 's' || game) await save();
    if (game) return { hero: interview.sheet(), game };
    if (key !== 'q') continue;
    const wanted = !saver.isSaved && (await confirm(terminal, page.layer, `Save ${interview.name} first?`));
    if (wanted === undefined || (wanted && !(await save()))) continue;
    return { hero: interview.sheet() };
  }
}

/** Walks the questions to the sheet. Going back from the first of them gives undefined. */
export async function generateHero(terminal: Terminal, interview: Interview): Promise<HeroResult | undefined> {
  const saver = new HeroSaver(interview);
  let earlier: Draft | undefined;
  for (;;) {
    const { question } = interview;
    const reply = await (!question
      ? sheetStep(terminal, interview, saver)
      : question.topic === 'scores'
        ? scoresStep(terminal, interview, question, earlier)
        : choiceStep(terminal, interview, question, earlier));
    earlier = reply === 'back' ? interview.back() : undefined;
    if (reply === 'back') {
      if (!earlier) return undefined;
    } else if (reply === 'reroll') interview.reroll();
    else if ('hero' in reply) return reply;
    else interview.answer(reply);
  }
}
