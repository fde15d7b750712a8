import type { Interview } from '../../../heroes/interview';
import type { Sheet } from '../../../heroes/sheet';
import { withTerminal } from '../kit/session';
import { generateHero } from './generator';

export async function interviewOnScreen(interview: Interview): Promise<Sheet | null> {
  const departure = await withTerminal((terminal) => generateHero(terminal, interview));
  return departure?.hero ?? null;
}
