let studies = 0;

/** Whether a reload would cut a run short. */
export const isStudying = (): boolean => studies > 0;

export async function countAsStudy<T>(work: Promise<T>): Promise<T> {
  studies++;
  try {
    return await work;
  } finally {
    studies--;
  }
}
