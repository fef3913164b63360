const MAX_RETRIES = 10;
const RETRY_MILLISECONDS = 30;

/**
 * Repeats a request until its answer is for the current text. The language client sends the opening or edit of a
 * document asynchronously, so a request that is made from the same event can reach the server first.
 */
export async function untilCurrent<Result>(
  request: () => Promise<Result>,
  isCurrent: (result: Result) => boolean,
): Promise<Result> {
  for (let retries = 0; ; retries++) {
    const result = await request();
    if (isCurrent(result) || retries === MAX_RETRIES) return result;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}
