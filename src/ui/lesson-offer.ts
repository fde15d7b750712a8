import { loadProfile, remember } from '../storage/profile';
import { listRuns } from '../storage/runs/history';

export const LESSON_OFFER = 'New here? The lessons teach both games in about five minutes. Take them now?';

/** True once ever, and only for somebody who has played no run. */
export function claimLessonOffer(): boolean {
  if (loadProfile().knowsOfLessons) return false;
  remember({ knowsOfLessons: true });
  return listRuns().runs.length === 0;
}
