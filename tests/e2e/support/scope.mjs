// For scripts that use the tests' helpers outside a test.

/** Runs `use` with a stand-in for a test, whose clean-ups run afterwards. */
export async function scoped(use) {
  const cleanUps = [];
  try {
    return await use({ after: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
