import { useEffect, useRef, useState } from "react";
import type { Game, MatchPlayer } from "../api/schema";
import { Seal } from "../play/Seal";
import { ShareButton } from "../play/ShareButton";
import { useGuessing } from "../play/useGuessing";
import { useMe } from "../session/session";
import { Board } from "../ui/Board";
import { Keyboard } from "../ui/Keyboard";
import { describeRow, isSolved, keyMarks } from "../ui/marks";
import { announce } from "../ui/notices";
import { Outcome } from "../ui/Outcome";
import { Badge } from "../ui/Page";
import { MatchClock } from "./MatchClock";
import { MatchTools } from "./MatchTools";
import type { MatchProps } from "./props";
import { Verdict } from "./Verdict";
import { Versus } from "./Versus";

/** Two boards racing on one word, the viewer's own first. */
export function Duel(props: MatchProps) {
  const { match, source } = props;
  const { length = 5, max_guesses = 6, hard = false } = match.settings;
  const me = useMe().player.id;
  const playing = match.status === "playing";

  // The reply to a guess may be ahead of the match's view.
  const [reply, setReply] = useState<Game>();
  const seat = match.players.find(({ id }) => id === me);
  const own =
    seat && reply && reply.rows.length > seat.rows.length
      ? { ...seat, rows: reply.rows, done: reply.status !== "playing" }
      : seat;
  const others = match.players.filter(({ id }) => id !== me);
  const players = own ? [own, ...others] : others;

  const open = playing && !!own && !own.done;
  const { onKey, board } = useGuessing({
    game: own?.game ?? "",
    length,
    rows: own?.rows ?? [],
    open,
    onScored: setReply,
    onClosed: source.reload,
  });
  const racing = playing && !!own;

  return (
    <div className="stage max-w-3xl">
      <Versus
        sides={players.map((player) => ({
          name: player.name,
          note: progress(player, max_guesses, playing),
          active: player.id === match.result?.winner,
        }))}
      >
        <MatchClock match={match} />
      </Versus>
      <div className="flex min-h-0 flex-1 gap-2 sm:gap-6">
        {players.map((player) => (
          <div key={player.id} className={`fit ${racing && player === own ? "max-sm:flex-[2.4]" : ""}`}>
            <Board
              label={player === own ? "Your board" : `${player.name}'s board`}
              length={length}
              maxGuesses={max_guesses}
              rows={player.rows}
              {...(player === own && board)}
            />
          </div>
        ))}
      </div>
      {others.map((player) => (
        <ProgressAnnouncer key={player.id} player={player} />
      ))}
      <MatchTools {...props}>
        {hard && <Badge tone="rival">Hard</Badge>}
        {match.commitment && <Seal commitment={match.commitment} salt={match.salt} secret={match.secret} />}
      </MatchTools>
      {open && <Keyboard onKey={onKey} marks={keyMarks(own.rows)} />}
      {racing && !open && (
        <Outcome
          title={isSolved(own.rows) ? "Solved!" : "Your board is closed"}
          detail={`Waiting for ${others[0]?.name} to finish.`}
        />
      )}
      {!playing && (
        <Verdict {...props}>
          {own && own.rows.length > 0 && <ShareButton game={{ mode: "duel", rows: own.rows, max_guesses, hard }} />}
        </Verdict>
      )}
    </div>
  );
}

function progress({ rows, done, connected, bot }: MatchPlayer, most: number, playing: boolean) {
  if (isSolved(rows)) return `Solved in ${rows.length}`;
  if (done || !playing) return "Not solved";
  return connected || bot ? `Guess ${rows.length + 1} of ${most}` : "Away";
}

/** Tells screen readers of each row that another player adds. */
function ProgressAnnouncer({ player: { name, rows } }: { player: MatchPlayer }) {
  const told = useRef(rows.length);
  useEffect(() => {
    rows.forEach(({ marks }, index) => {
      if (index >= told.current) announce(`${name}, row ${index + 1}: ${describeRow({ marks })}.`);
    });
    told.current = rows.length;
  }, [name, rows]);
  return null;
}
