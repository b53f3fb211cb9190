"""Why a chess move: the mate, material or threat in the lines that the search recorded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from tejun.base.budget import Budget
from tejun.games.chess import evaluate, search, threats
from tejun.games.chess.evaluate import material_won
from tejun.games.chess.game import GAME, PIECES, WORDS, is_castling
from tejun.games.chess.rules import Move, Position, captured, in_check
from tejun.games.chess.search import MATE, Lookahead, moves_to_mate, plies_to_mate
from tejun.games.chess.squares import NAMES
from tejun.games.duel.coach import Coach, Reason
from tejun.games.duel.game import Ending
from tejun.games.duel.search import Advice, Variation
from tejun.proof.trace_json import Json

_ABOUT_LEVEL = 30

Ground = tuple[str, str]


class ChessCoach(Coach[Position, Move]):
    game = GAME

    def search(self) -> Advice[Move]:
        return search.advise(self.position, self.request)

    def lookahead(self, budget: Budget) -> Lookahead:
        return Lookahead(budget, self.position)

    def scores(self) -> Json:
        if self.ending:
            return {"score": -MATE, "mate": 0} if self.ending.winner else {"score": 0}
        score = self.advice.best.score
        mate = moves_to_mate(score)
        return {"score": score} | ({} if mate is None else {"mate": mate})

    def outlook(self) -> str:
        score = self.advice.best.score
        if mate := moves_to_mate(score):
            key = ("mates" if mate > 0 else "mated") + ("" if self.advice.exact else "-within")
            return self.say(f"outlook.{key}", n=abs(mate))
        key = "level" if abs(score) < _ABOUT_LEVEL else "ahead" if score > 0 else "behind"
        return self.say(f"outlook.{key}", pawns=f"{abs(score) / 100:.1f}")

    def reason(self) -> Reason:
        grounds, sentences = zip(*self._grounds(), strict=True)
        return Reason(grounds, WORDS.joined(self.lang, sentences))

    def deeds(self, position: Position, move: Move) -> list[str]:
        after, taken = GAME.play(position, move), captured(position, move)
        ending = GAME.ending(after)
        deeds = [self.say("deed.castles")] if is_castling(position, move) else []
        if taken:
            passant = move[1] == position.passant
            deeds.append(
                self.say("deed.passant" if passant else "deed.takes", piece=self._a(taken))
            )
        if move[2]:
            deeds.append(self.say("deed.promotes", piece=self._a(move[2])))
        if ending:
            deeds.append(self.say(f"ending.{ending.cause}"))
        elif in_check(after):
            deeds.append(self.say("deed.check"))
        return deeds

    def how_it_ended(self, ending: Ending) -> str:
        return self.say(f"over.{ending.cause}")

    def danger(self) -> Move | None:
        is_named = "threat" in self.reason().grounds
        return self.threat.moves[0] if is_named and self.threat else None

    @cached_property
    def threat(self) -> Variation[Move] | None:
        """A threat that the advised move meets."""
        return threats.met(self.position, self.advice, self.request.max_nodes)

    def _grounds(self) -> Iterator[Ground]:
        """Always at least one."""
        best, second = self.advice.best, self.advice.second
        mate, gain = moves_to_mate(best.score), material_won(self.position, best.moves)
        end = GAME.after(self.position, best.moves)
        if mate and mate > 0:
            yield "mate", self._mate(mate)
        elif not second:
            yield "only-move", self.say("reason.only-move")
        elif mate:
            yield "resistance", self.say("reason.resistance")
        elif not self.advice.depth:
            yield "placement", self.say("reason.glance")
        elif ending := GAME.ending(end):
            yield "draw", self.say("reason.draw", how=self.say(f"ending.{ending.cause}"))
        elif not best.score and end.board in end.earlier[-2::-2]:
            yield "draw", self.say("reason.draw", how=self.say("ending.repeating"))
        else:
            tactics = [*self._material(gain), *self._defence(gain)]
            yield from tactics
            rival = self.name(second.moves[0])
            rival_gain = material_won(self.position, second.moves)
            if plies_to_mate(second.score):
                yield "safety", self.say("reason.others-mated")
            elif rival_gain < min(gain, 0) and len(tactics) < 2:
                lost = self._exchange(self.position, second.moves)
                yield "safety", self.say("reason.rival-loses", rival=rival, exchange=lost)
            elif not tactics:
                yield "placement", self._placement(rival, best.score - second.score)

    def _mate(self, mate: int) -> str:
        if mate == 1:
            return self.say("reason.mate-now")
        replies = len(GAME.legal(GAME.play(self.position, self.move)))
        return self.say("reason.mate", n=replies, moves=mate)

    def _material(self, gain: int) -> Iterator[Ground]:
        if gain:
            ground = "material" if gain > 0 else "least-loss"
            exchange = self._exchange(self.position, self.advice.best.moves)
            yield ground, self.say(f"reason.{ground}", exchange=exchange)

    def _defence(self, gain: int) -> Iterator[Ground]:
        if in_check(self.position):
            yield "check", self.say("reason.check")
        elif threat := self.threat:
            turned = threats.turned(self.position)
            move = GAME.name(turned, threat.moves[0])
            if plies_to_mate(threat.score):
                yield "threat", self.say("reason.mate-threat", threat=move)
            elif 0 <= gain < material_won(turned, threat.moves):
                exchange = self._exchange(turned, threat.moves)
                yield "threat", self.say("reason.threat", threat=move, exchange=exchange)

    def _placement(self, rival: str, gap: int) -> str:
        at, to, _ = self.move
        board, white = self.position.board, self.position.white_to_move
        piece, worth = board[at].lower(), evaluate.table(evaluate.army(board))
        improves = (worth[to][board[at]] - worth[at][board[at]]) * (1 if white else -1) > 0
        late = evaluate.is_endgame(board)
        if is_castling(self.position, self.move):
            aim = "castle"
        elif captured(self.position, self.move):
            aim = "trade"
        elif not improves:
            aim = "prepare"
        elif piece == "p":
            is_central = NAMES[to][0] in "cdef" and NAMES[to][1] in ("345" if white else "456")
            aim = "centre" if is_central and not late else "advance"
        elif piece == "k":
            aim = "king-out" if late else "king-in"
        else:
            aim = "develop" if piece in "nb" and at // 8 == (7 if white else 0) else "improve"
        sentences = [
            self.say("reason.quiet"),
            self.say(f"aim.{aim}", piece=self.say(f"piece.{PIECES[piece]}")),
            self.say("reason.gap" if gap else "reason.tie", rival=rival, gap=f"{gap / 100:.2f}"),
        ]
        return WORDS.joined(self.lang, sentences)

    def _exchange(self, position: Position, line: Sequence[Move]) -> str:
        """What the side that starts the line gains and loses in it, like for like left out."""
        turns = list(GAME.walk(position, line))
        won, lost = (Counter(captured(*turn) for turn in turns[side::2]) for side in (0, 1))
        clauses = [
            self.say(key, pieces=self._pieces(pieces))
            for key, pieces in (("exchange.takes", won - lost), ("exchange.loses", lost - won))
            if pieces.keys() - {""}
        ]
        for key, side in ("exchange.promotes", 0), ("exchange.allows", 1):
            if any(move[2] for move in line[side::2]):
                clauses.append(self.say(key))
        who = self.side(GAME.mover(position))
        return self.say("exchange.whole", side=who, clauses=self.say("exchange.and").join(clauses))

    def _pieces(self, pieces: Counter[str]) -> str:
        return WORDS.listed(self.lang, (self._a(p, pieces[p]) for p in "qrbnp" if pieces[p]))

    def _a(self, piece: str, count: int = 1) -> str:
        return self.say("piece.some", n=count, piece=self.say(f"piece.{PIECES[piece]}"))
