import { claimLessonOffer, LESSON_OFFER } from '../../lesson-offer';
import { confirm } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';

export const takeLessons = async (terminal: Terminal): Promise<void> =>
  void (await (await import('./lessons')).learn(terminal));

/** Not to somebody who has turned tips off. */
export async function offerLessons(terminal: Terminal, under: Layer): Promise<void> {
  if (!terminal.settings.tips || !claimLessonOffer()) return;
  if (await confirm(terminal, under, LESSON_OFFER)) await takeLessons(terminal);
}
