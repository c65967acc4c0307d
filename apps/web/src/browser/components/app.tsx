import { listRecipes, setApiKey } from '../api.js';
import type { Problem } from '../problem.js';
import type { Entry } from '../state/entries.js';
import { useAnswer } from '../state/use-answer.js';
import { Desk } from './desk.js';
import { Progress } from './progress.js';

export function App({ kept }: { kept: readonly Entry[] | undefined }) {
  const answer = useAnswer('recipes', (_, signal) => listRecipes(signal));
  const { value: recipes, problem, slow, retry } = answer;
  return (
    <>
      <header class="top">
        <img src="icon.svg" alt="" width={28} height={28} />
        <h1>Sumwright</h1>
        <p>Summaries in the documents’ own sentences. Pick one to see its source.</p>
        <a href="openapi.json">API</a>
      </header>
      {recipes && <Desk recipes={recipes} kept={kept} />}
      {slow && (
        <main class="gate">
          <Progress answer={answer} />
        </main>
      )}
      {problem && <Gate problem={problem} retry={retry} />}
    </>
  );
}

/** Stands in for the desk while the server is away or wants its key. */
function Gate({ problem, retry }: { problem: Problem; retry(): void }) {
  const needsKey = problem.code === 'unauthorized';
  const isFirstAsk = needsKey && problem.message.includes('Bearer');
  return (
    <main class="gate">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (needsKey) setApiKey(String(new FormData(event.currentTarget).get('key')).trim());
          retry();
        }}
      >
        {!isFirstAsk && (
          <p class="problem" role="alert">
            {problem.message}
          </p>
        )}
        {needsKey && (
          <label class="field">
            This server needs its API key
            <input type="password" name="key" required pattern="[ -~]+" autocomplete="off" />
          </label>
        )}
        <button class="button primary">{needsKey ? 'Continue' : 'Try again'}</button>
      </form>
    </main>
  );
}
