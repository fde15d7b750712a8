import { FileFault } from '../../../engine/faults';
import type { GameId } from '../../../engine/game';
import { nameProblem } from '../../../engine/run/setup';
import type { Draft } from '../../../heroes/draft';
import type { Interview } from '../../../heroes/interview';
import type { Sheet } from '../../../heroes/sheet';
import { saveHero } from '../../../storage/heroes';
import { ask, confirm, tell } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';
import { type Hint, type Span, span } from '../kit/text';
import { choiceStep } from './choice-step';
import { DiceThrow } from './score-table';
import { scoresStep } from './scores-step';
import { GAME_HINTS, GAME_KEYS, sheetPage } from './sheet-page';

/** A finished hero, and the game that the player wants to take it into, if any. */
export interface Departure {
  hero: Sheet;
  game?: GameId;
}

/** False, once the player has been told why, if the hero couldn't be saved. */
async function save(terminal: Terminal, under: Layer, interview: Interview): Promise<boolean> {
  try {
    interview.name = saveHero(interview.sheet()).name;
    return true;
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    await tell(terminal, under, 'Not saved', error.message);
    return false;
  }
}

async function sheetStep(terminal: Terminal, interview: Interview): Promise<Departure | 'back' | 'reroll'> {
  const hints: Hint[] = [
    ['N', 'name', 'n'],
    ['S', 'save', 's'],
    ...(interview.canReroll ? [['R', 'reroll', 'r'] satisfies Hint] : []),
    ...GAME_HINTS,
    ['Esc', 'back', 'escape'],
    ['Q', 'done', 'q'],
  ];
  let isSaved = false;
  const news = (): Span => (isSaved ? span(`Saved as ${interview.name}.`, 'good') : span('Not saved yet.', 'quiet'));
  const dice = new DiceThrow();
  const page = sheetPage(terminal.display, () => interview.sheet(), {
    hints,
    news,
    dice,
    note: `seed ${interview.seed}`,
  });

  // Other methods have shown their dice already, while the scores were being swapped.
  if (interview.draft.method === 'ix') await dice.play(terminal, page);
  for (;;) {
    const key = (await terminal.key(page)).toLowerCase();
    const game = GAME_KEYS[key];
    if (key === 'escape') return 'back';
    if (key === 'r' && interview.canReroll) return 'reroll';
    if (key === 'n') {
      const name = await ask(terminal, page, { title: 'Name', suggestion: interview.name, problemWith: nameProblem });
      isSaved &&= (name ?? interview.name) === interview.name;
      interview.name = name ?? interview.name;
    }
    if (key === 's' || game) isSaved = await save(terminal, page, interview);
    if (game) return { hero: interview.sheet(), game };
    if (key !== 'q') continue;
    const wanted = !isSaved && (await confirm(terminal, page, `Save ${interview.name} first?`));
    if (wanted === undefined || (wanted && !(await save(terminal, page, interview)))) continue;
    return { hero: interview.sheet() };
  }
}

/** Walks the questions to the sheet. Going back from the first of them gives undefined. */
export async function generateHero(terminal: Terminal, interview: Interview): Promise<Departure | undefined> {
  let earlier: Draft | undefined;
  for (;;) {
    const { question } = interview;
    const reply = await (!question
      ? sheetStep(terminal, interview)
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
