import { useApi } from "../api/useApi";
import { Cell } from "../ui/Board";
import { Card, Page } from "../ui/Page";
import { Loaded } from "../ui/states";

const legend = [
  ["C", "exact", "With a tick: the letter is in the word, in this place."],
  ["L", "present", "With a diamond: it is in the word, but elsewhere."],
  ["U", "absent", "Plain: the word has no such letter, or no more of it."],
] as const;

export default function AboutPage() {
  const about = useApi("GET /about", {});
  return (
    <Page title="Rules and about" lead="Guess the word alone, or race a friend to it.">
      <Card title="Guessing">
        <p>
          Find the secret word in six guesses, or five in a Sprint. Each guess must be a real word, and each of its
          letters gets a mark.
        </p>
        <ul className="grid gap-1">
          {legend.map(([letter, mark, meaning]) => (
            <li key={mark} className="grid grid-cols-[auto_1fr] items-center gap-3">
              <Cell letter={letter} mark={mark} />
              {meaning}
            </li>
          ))}
        </ul>
        <p>
          In hard mode, letters in place stay there, and every letter found must be used again. The daily word is the
          same for everyone on this server.
        </p>
      </Card>
      <Card title="Duels">
        <p>
          Two players get the same word and one clock. Each sees the other's marks, but no letters until the end. The
          first rule that separates them decides:
        </p>
        <ol className="grid list-decimal gap-1 pl-5">
          <li>If both solved it: fewer guesses, then whoever solved it first.</li>
          <li>If one solved it: that player.</li>
          <li>
            If neither did: more letters in place on the final guess, then more of the word's letters, then whoever
            finished first.
          </li>
        </ol>
        <p>Leaving the page is not resigning, and any time for which the server was down is given back.</p>
      </Card>
      <Card title="Word Grid">
        <p>
          Take turns to put a letter in an empty cell. If it touches another, you may check a word that runs through it,
          across or down: choose the first cell and the direction. The longest unused word from there scores its length.
          When the grid is full, the higher score wins.
        </p>
        <p>Who starts matters, so a rated match has two legs, with the starter swapped and the points added.</p>
      </Card>
      <Card title="After a game">
        <p>
          Every finished game has a replay, and a review that weighs each guess or shows a grid's missed words. A solo
          game is private until you share it. A match also downloads as an archive, which <code>wordclash verify</code>{" "}
          judges again without a server.
        </p>
        <p>
          Send a friend your ghost, and they race your recorded marks on the same word. Ghost races, like matches
          against the house bots, are unrated.
        </p>
      </Card>
      <Card title="Credits">
        <Loaded of={about}>
          {({ version, credit, notice }) => (
            <>
              <p>
                Wordclash {version} is free software under the MIT licence. It is not affiliated with the New York
                Times, whose trademark Wordle is.
              </p>
              <p>
                The typeface is Outfit, under the{" "}
                <a className="link" href="/font-licence.txt">
                  SIL Open Font License
                </a>
                . The page is built on{" "}
                <a className="link" href="/licences.txt">
                  open-source libraries
                </a>
                .
              </p>
              <p className="wrap-anywhere">{credit}</p>
              <details>
                <summary className="link">The word lists' full notice</summary>
                <pre className="mt-2 text-xs wrap-anywhere whitespace-pre-wrap text-muted">{notice}</pre>
              </details>
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
