# Written by `make generate` from the Go declarations in this folder. Do not edit.
openapi: 3.1.0
info:
  title: Wordclash
  description: |
    Ids are opaque. Rows and columns count from 0, rounds from 1. Words come back in upper case.
    A field that a viewer may not see is left out. A release may add routes, fields, events and values of an enum.

    x-access says who may call a route: anyone, signed_in (a guest, an entrant or an account), account, or operator.
    The service behind it may narrow that further. x-max-body is the longest request body in bytes.
  license:
    name: MIT
  version: "1"
paths:
  /api/v1/about:
    get:
      tags: [gateway]
      operationId: gateway.about
      summary: The server's version, address, time and notices
      security:
        - {}
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/accounts:
    post:
      tags: [identity]
      operationId: identity.create_account
      summary: Sign up; with a guest's token, the account keeps that guest's games
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
      x-max-body: 16384
  /api/v1/daily:
    get:
      tags: [game]
      operationId: game.daily
      summary: Today's puzzle number, and when the next one comes
      security:
        - {}
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/games:
    post:
      tags: [game]
      operationId: game.start
      summary: Start a solo game; asking again for today's daily gives the same game
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/games/{id}:
    get:
      tags: [game]
      operationId: game.get
      summary: A game, for its player
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/games/{id}/guesses:
    post:
      tags: [game]
      operationId: game.guess
      summary: Submit a guess; a refused one costs no row
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuessRequest'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/grids:
    post:
      tags: [game]
      operationId: game.start_grid
      summary: 'Start a grid for a shared screen: its creator moves for both sides'
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGrid'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/grids/{id}:
    get:
      tags: [game]
      operationId: game.get_grid
      summary: 'A grid: that of a match for anyone, a shared-screen one for its creator'
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/grids/{id}/letters:
    post:
      tags: [game]
      operationId: game.place_letter
      summary: Put a letter in an empty cell
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LetterRequest'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/grids/{id}/pass:
    post:
      tags: [game]
      operationId: game.pass
      summary: End the turn without a word
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/grids/{id}/restart:
    post:
      tags: [game]
      operationId: game.restart_grid
      summary: Empty a shared-screen grid
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestartRequest'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/grids/{id}/words:
    post:
      tags: [game]
      operationId: game.check_word
      summary: Score the longest unused word from a cell that covers the new letter
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordRequest'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
      x-max-body: 16384
  /api/v1/guests:
    post:
      tags: [identity]
      operationId: identity.create_guest
      summary: Start playing without an account
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/matches:
    post:
      tags: [referee]
      operationId: referee.invite
      summary: Invite a player by name, or whoever first accepts the link
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
      x-max-body: 16384
  /api/v1/matches/{id}:
    get:
      tags: [referee]
      operationId: referee.get
      summary: A match as this viewer may see it
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/matches/{id}/accept:
    post:
      tags: [referee]
      operationId: referee.accept
      summary: Accept an invitation; when this answers, the boards can be played
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
  /api/v1/matches/{id}/decline:
    post:
      tags: [referee]
      operationId: referee.decline
      summary: Decline an invitation, or take back one's own
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
  /api/v1/matches/{id}/events:
    get:
      tags: [gateway]
      operationId: gateway.match_events
      summary: A match from its first event
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          description: After stands in for the Last-Event-ID header, which wins.
          required: false
          schema:
            type: integer
            minimum: 0
        - $ref: '#/components/parameters/LastEventID'
      responses:
        "200":
          description: Server-sent events. The schema LiveEvents gives the data of each.
          content:
            text/event-stream:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /api/v1/matches/{id}/rematch:
    post:
      tags: [referee]
      operationId: referee.rematch
      summary: Invite the opponent again; if they asked first, this is their invitation
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
  /api/v1/matches/{id}/resign:
    post:
      tags: [referee]
      operationId: referee.resign
      summary: Give up a match
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/me:
    get:
      tags: [gateway]
      operationId: gateway.me
      summary: The signed-in player, their running match and their invitations
      security:
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/me/deletion:
    post:
      tags: [identity]
      operationId: identity.delete_account
      summary: Erase the name and every sign-in; opponents' histories stay whole
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountDeletion'
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
      x-max-body: 16384
  /api/v1/me/events:
    get:
      tags: [gateway]
      operationId: gateway.my_events
      summary: From now on, what concerns the signed-in player, who counts as connected while this is open
      security:
        - token: []
        - cookie: []
      parameters:
        - name: watch
          in: query
          description: Watch adds the events of up to 16 matches and tournaments, by their ids with commas between.
          required: false
          schema:
            type: string
        - name: after
          in: query
          description: After stands in for the Last-Event-ID header, which wins.
          required: false
          schema:
            type: integer
            minimum: 0
        - $ref: '#/components/parameters/LastEventID'
      responses:
        "200":
          description: Server-sent events. The schema LiveEvents gives the data of each.
          content:
            text/event-stream:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/me/password:
    post:
      tags: [identity]
      operationId: identity.change_password
      summary: Change the password, which ends every other sign-in
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
      x-max-body: 16384
  /api/v1/ops/players/{name}/password:
    post:
      tags: [identity]
      operationId: identity.reset_password
      summary: Give an account a new random password and end its sign-ins
      security:
        - admin: []
      parameters:
        - name: name
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPassword'
        default:
          $ref: '#/components/responses/Problem'
      x-access: operator
  /api/v1/quick-match:
    delete:
      tags: [referee]
      operationId: referee.leave_queue
      summary: Stop waiting for an opponent
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
    post:
      tags: [referee]
      operationId: referee.join_queue
      summary: Wait for an opponent near in rating, with /me/events open; match_started tells of the match. Repeat it to keep the place
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QueueRequest'
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
      x-max-body: 16384
  /api/v1/tokens:
    post:
      tags: [identity]
      operationId: identity.sign_in
      summary: Sign in with a name and password, or a join code
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
      x-max-body: 16384
  /api/v1/tokens/current:
    delete:
      tags: [identity]
      operationId: identity.sign_out
      summary: 'Sign out: the token stops working'
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/word-lists:
    get:
      tags: [dictionary]
      operationId: dictionary.my_lists
      summary: The caller's own word lists
      security:
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordLists'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
    post:
      tags: [dictionary]
      operationId: dictionary.create_list
      summary: Make a custom word list; a refusal names each word that it cannot take
      security:
        - token: []
        - cookie: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWordList'
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordListSummary'
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
      x-max-body: 1048576
  /api/v1/word-lists/{id}:
    delete:
      tags: [dictionary]
      operationId: dictionary.remove_list
      summary: Take a list off its owner's shelf and erase its name; games on it go on
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      x-access: account
    get:
      tags: [dictionary]
      operationId: dictionary.get_list
      summary: A custom word list, for its owner
      security:
        - token: []
        - cookie: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordList'
        default:
          $ref: '#/components/responses/Problem'
      x-access: signed_in
  /api/v1/word-lists/standard:
    get:
      tags: [dictionary]
      operationId: dictionary.standard_list
      summary: The standard answers and guesses of one length
      security:
        - {}
        - token: []
        - cookie: []
      parameters:
        - name: length
          in: query
          description: Length is 4 to 7, five by default.
          required: false
          schema:
            type: integer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordList'
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /healthz:
    get:
      tags: [probe]
      operationId: probe.health
      summary: Whether the process is alive
      security:
        - {}
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
  /metrics:
    get:
      tags: [probe]
      operationId: probe.metrics
      summary: Metrics in Prometheus's text format
      security:
        - admin: []
      responses:
        "200":
          description: OK
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      x-access: operator
  /readyz:
    get:
      tags: [probe]
      operationId: probe.ready
      summary: Whether it can take requests
      security:
        - {}
        - token: []
        - cookie: []
      responses:
        "200":
          description: OK
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      x-access: anyone
components:
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A game, grid, match or tournament command that a player repeats with the same key takes effect once, and succeeds again.
      schema:
        type: string
    LastEventID:
      name: Last-Event-ID
      in: header
      description: The id of the last event received. The stream resumes after it.
      schema:
        type: integer
        minimum: 0
  responses:
    Problem:
      description: A refusal. After a 4xx the command has not taken effect; after a 503 it may have.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    About:
      description: About describes the server.
      type: object
      required: [version, now, credit, notice]
      properties:
        credit:
          description: Credit and Notice are those of the word lists.
          type: string
        notice:
          type: string
        now:
          description: Now lets a page count down to a deadline whatever its own clock says.
          type: string
          format: date-time
        public_url:
          description: PublicURL is the address to put in links. Without it, use the one that the page was opened at.
          type: string
        version:
          type: string
    AccountDeletion:
      description: AccountDeletion confirms with the password.
      type: object
      required: [password]
      properties:
        password:
          type: string
    Cell:
      description: Cell is a place in a grid.
      type: object
      required: [row, col]
      properties:
        col:
          type: integer
        row:
          type: integer
    Code:
      description: Code names a kind of refusal. Codes never change meaning; a release may add some.
      type: string
      enum: [bad_request, unauthenticated, forbidden, account_required, not_found, wrong_state, name_taken, game_over, cell_taken, wrong_phase, not_your_turn, too_large, invalid, malformed_word, not_a_word, hard_mode, word_used, rate_limited, unavailable]
    Credentials:
      description: Credentials make an account.
      type: object
      required: [name, password]
      properties:
        name:
          description: Name is 3 to 24 letters, digits, _ or -, and unique whatever its case.
          type: string
        password:
          description: Password is 8 to 256 characters.
          type: string
    Daily:
      description: Daily is today's puzzle, in the server's time zone.
      type: object
      required: [puzzle, date, ends_at]
      properties:
        date:
          description: Date is as 2027-03-15.
          type: string
        ends_at:
          type: string
          format: date-time
        puzzle:
          type: integer
    Direction:
      description: Direction is the way a word reads from its first cell.
      type: string
      enum: [horizontal, vertical]
    Game:
      description: Game is one player's board.
      type: object
      required: [id, mode, status, length, max_guesses, hard, rows, commitment]
      properties:
        id:
          type: string
        commitment:
          description: Commitment is the hex SHA-256 of "salt:SECRET".
          type: string
        hard:
          type: boolean
        length:
          type: integer
        match:
          description: Match is the duel that this board belongs to.
          type: string
        max_guesses:
          type: integer
        mode:
          $ref: '#/components/schemas/Mode'
        puzzle:
          description: Puzzle is the number of a daily.
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/Row'
        salt:
          type: string
        secret:
          description: Secret and Salt appear once the player may know them.
          type: string
        status:
          $ref: '#/components/schemas/GameStatus'
        word_list:
          description: WordList is the id of a custom list.
          type: string
    GameKind:
      description: GameKind is the game that a match is played at.
      type: string
      enum: [wordle, grid]
    GameStatus:
      description: GameStatus says whether a board is solved. In a duel it is not the verdict.
      type: string
      enum: [playing, won, lost]
    Grid:
      description: Grid is a shared-screen game, or one leg of a match. The first player of a match is A in both legs.
      type: object
      required: [id, size, cells, turn, phase, scores, words, status]
      properties:
        id:
          type: string
        cells:
          description: Cells holds "" for an empty cell.
          type: array
          items:
            type: array
            items:
              type: string
        last:
          description: Last is where the latest letter went.
          $ref: '#/components/schemas/Cell'
        match:
          description: Match is the match that this leg belongs to.
          type: string
        phase:
          $ref: '#/components/schemas/Phase'
        scores:
          $ref: '#/components/schemas/Scores'
        size:
          type: integer
        status:
          $ref: '#/components/schemas/GridStatus'
        turn:
          $ref: '#/components/schemas/Seat'
        winner:
          description: Winner is "A", "B" or "draw", once the grid is finished.
          type: string
        words:
          type: array
          items:
            $ref: '#/components/schemas/Word'
    GridMoved:
      description: GridMoved is one step of a grid match.
      type: object
      required: [match, move]
      properties:
        by:
          $ref: '#/components/schemas/Seat'
        cell:
          $ref: '#/components/schemas/Cell'
        letter:
          type: string
        match:
          type: string
        move:
          $ref: '#/components/schemas/Move'
        word:
          $ref: '#/components/schemas/Word'
    GridStatus:
      description: GridStatus says whether a grid takes moves.
      type: string
      enum: [playing, finished]
    GuessRequest:
      description: GuessRequest is one guess, in either case.
      type: object
      required: [word]
      properties:
        word:
          type: string
    GuessScored:
      description: GuessScored is one row of a duel. Only its player gets the word.
      type: object
      required: [match, player, row, marks]
      properties:
        marks:
          type: array
          items:
            $ref: '#/components/schemas/Mark'
        match:
          type: string
        player:
          type: string
        row:
          type: integer
        word:
          type: string
    Heartbeat:
      description: Heartbeat opens every stream and follows every ten seconds. It has no id.
      type: object
      required: [now, position]
      properties:
        now:
          type: string
          format: date-time
        position:
          description: Position is where to resume from if no event has come yet.
          type: integer
          minimum: 0
    InvitationEnded:
      description: InvitationEnded says that an invitation was declined, taken back, or has expired.
      type: object
      required: [match, status]
      properties:
        match:
          type: string
        status:
          $ref: '#/components/schemas/MatchStatus'
    Invited:
      description: Invited tells of an invitation, to both players.
      type: object
      required: [match, from, from_id, settings]
      properties:
        from:
          description: From is the inviter's name, and FromID their id.
          type: string
        from_id:
          type: string
        match:
          type: string
        rematch_of:
          description: RematchOf is the match that this one follows.
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
    LetterRequest:
      description: LetterRequest places one letter. Rows and columns count from 0.
      type: object
      required: [row, col, letter]
      properties:
        col:
          type: integer
        letter:
          type: string
        row:
          type: integer
    LiveEvents:
      description: The data of each server-sent event, by the event's name.
      type: object
      required: [heartbeat, reset, invited, invitation_ended, match_started, guess_scored, grid_moved, match_finished]
      properties:
        grid_moved:
          $ref: '#/components/schemas/GridMoved'
        guess_scored:
          $ref: '#/components/schemas/GuessScored'
        heartbeat:
          $ref: '#/components/schemas/Heartbeat'
        invitation_ended:
          $ref: '#/components/schemas/InvitationEnded'
        invited:
          $ref: '#/components/schemas/Invited'
        match_finished:
          $ref: '#/components/schemas/MatchEnded'
        match_started:
          $ref: '#/components/schemas/MatchStarted'
        reset:
          $ref: '#/components/schemas/Reset'
    Mark:
      description: Mark is what a guess reveals about one of its letters.
      type: string
      enum: [exact, present, absent]
    Match:
      description: Match is a duel or a grid match, as one viewer may see it.
      type: object
      required: [id, status, settings, players, position]
      properties:
        id:
          type: string
        commitment:
          type: string
        deadline:
          description: Deadline is when the clock runs out, or the invitation lapses. It is absent while the clock is paused.
          type: string
          format: date-time
        grid:
          description: Grid is the id of the current leg, and Legs are all the legs so far.
          type: string
        legs:
          type: array
          items:
            $ref: '#/components/schemas/Grid'
        paused:
          type: boolean
        players:
          description: Players has the inviter first, and only the inviter while a link is open.
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        position:
          description: Position is the id of the latest event that this view includes.
          type: integer
          minimum: 0
        result:
          $ref: '#/components/schemas/Result'
        salt:
          type: string
        secret:
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
        status:
          $ref: '#/components/schemas/MatchStatus'
        tournament:
          type: string
    MatchEnded:
      description: MatchEnded is the verdict.
      type: object
      required: [match, result]
      properties:
        match:
          type: string
        result:
          $ref: '#/components/schemas/Result'
        secret:
          type: string
    MatchPlayer:
      description: MatchPlayer is one side of a match.
      type: object
      required: [id, name, rows]
      properties:
        id:
          type: string
        name:
          type: string
        bot:
          type: boolean
        connected:
          description: Connected says that they have /me/events open; it is given until the match is over.
          type: boolean
        done:
          description: Done says that their board takes no more guesses.
          type: boolean
        game:
          description: Game is the id of their board in a duel.
          type: string
        points:
          description: Points are their total over the legs of a grid match.
          type: integer
        rows:
          description: Rows have their words for the player, and for everyone once the match is finished.
          type: array
          items:
            $ref: '#/components/schemas/Row'
    MatchStarted:
      description: MatchStarted says that the boards can be played.
      type: object
      required: [match, players]
      properties:
        grid:
          type: string
        match:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        tournament:
          type: string
    MatchStatus:
      description: MatchStatus is how far a match has come.
      type: string
      enum: [invited, playing, finished, declined, expired]
    Me:
      description: Me is what a page needs to pick up where its player left off.
      type: object
      required: [player]
      properties:
        invitations:
          description: Invitations are the ids of the matches that they sent or received and that await an answer, oldest first.
          type: array
          items:
            type: string
        match:
          description: Match is the id of their latest match that is still being played.
          type: string
        player:
          $ref: '#/components/schemas/Player'
        tournament:
          description: Tournament is the one that an entrant was made for.
          type: string
    Mode:
      description: Mode is the kind of play that a board belongs to.
      type: string
      enum: [classic, daily, duel]
    Move:
      description: Move is what happened in a grid.
      type: string
      enum: [letter, word, turn_end, timeout, new_leg]
    NewGame:
      description: NewGame asks for a solo game. The daily has five letters, six guesses and the standard list.
      type: object
      properties:
        hard:
          type: boolean
        length:
          description: 'Length is 4 to 7: five by default, or on a custom list that of the secret drawn.'
          type: integer
        max_guesses:
          description: MaxGuesses is 5 or, by default, 6.
          type: integer
        mode:
          $ref: '#/components/schemas/Mode'
        word_list:
          description: WordList is the id of one of the caller's own lists.
          type: string
    NewGrid:
      description: NewGrid asks for a shared-screen grid.
      type: object
      required: [size]
      properties:
        size:
          description: Size is 3 or 4.
          type: integer
    NewMatch:
      description: NewMatch is an invitation.
      type: object
      properties:
        clock_seconds:
          description: 'ClockSeconds is 2 to 3600: by default 300 for a whole duel, and 60 for each turn of a grid.'
          type: integer
        game:
          description: Game is wordle by default.
          $ref: '#/components/schemas/GameKind'
        hard:
          type: boolean
        legs:
          description: Legs is 1, by default, or 2. Only grid matches of two legs are rated.
          type: integer
        length:
          description: 'Length is 4 to 7: five by default, or on a custom list that of the secret drawn.'
          type: integer
        max_guesses:
          description: MaxGuesses is 5 or, by default, 6.
          type: integer
        opponent:
          description: Opponent is a name in any letter case. Without it, the first to accept the link plays.
          type: string
        size:
          description: 'Size is that of a grid: 3 or, by default, 4.'
          type: integer
        word_list:
          description: WordList is the id of one of the caller's own lists.
          type: string
    NewPassword:
      description: NewPassword is shown once.
      type: object
      required: [password]
      properties:
        password:
          type: string
    NewWordList:
      description: NewWordList may mix words of four to seven letters.
      type: object
      required: [name, answers]
      properties:
        name:
          description: Name is 1 to 80 characters, and need not be unique.
          type: string
        answers:
          type: array
          items:
            type: string
        guesses:
          description: Guesses are accepted besides the answers and the standard guesses.
          type: array
          items:
            type: string
    PasswordChange:
      description: PasswordChange replaces a password.
      type: object
      required: [password, new_password]
      properties:
        new_password:
          type: string
        password:
          type: string
    Phase:
      description: Phase is what the mover does next.
      type: string
      enum: [place, check]
    Player:
      description: Player is someone who plays.
      type: object
      required: [id, name, guest]
      properties:
        id:
          type: string
        name:
          description: Name is unique for accounts only. That of an entrant may be in any script.
          type: string
        bot:
          type: boolean
        entrant:
          description: Entrant marks a player made for one tournament, who signs in by join code and has no public profile.
          type: boolean
        erased:
          description: Erased marks a player whose name is gone.
          type: boolean
        guest:
          type: boolean
    Problem:
      description: Problem is a refusal, as in RFC 9457. After a 4xx the command has not taken effect; after a 503 it may have.
      type: object
      required: [title, status, code, detail]
      properties:
        title:
          type: string
        code:
          $ref: '#/components/schemas/Code'
        detail:
          description: Detail is a sentence that a person can act on.
          type: string
        items:
          description: Items names each part of the input that was refused, where there can be several.
          type: array
          items:
            type: string
        status:
          type: integer
    QueueRequest:
      description: QueueRequest asks for a quick match on the standard settings.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameKind'
        size:
          description: 'Size is that of a grid: 3 or, by default, 4.'
          type: integer
    Reset:
      description: 'Reset says that the stream could not resume: read the current state again. It has no id.'
      type: object
      properties: {}
    RestartRequest:
      description: RestartRequest may change the size.
      type: object
      properties:
        size:
          type: integer
    Result:
      description: Result is the referee's verdict.
      type: object
      required: [winner, rule]
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          description: Winner is a player's id, or null if neither won.
          type: [string, "null"]
    Row:
      description: Row is a marked guess. Word is empty for a viewer who may see only the marks.
      type: object
      required: [marks]
      properties:
        marks:
          type: array
          items:
            $ref: '#/components/schemas/Mark'
        word:
          type: string
    Rule:
      description: Rule names what decided a match.
      type: string
      enum: [fewer_guesses, solved_earlier, only_solver, more_exact, more_present, finished_earlier, draw, resigned, no_show, more_points, timeout]
    Scores:
      description: Scores are the points of the two seats.
      type: object
      required: [A, B]
      properties:
        A:
          type: integer
        B:
          type: integer
    Seat:
      description: Seat is one of the two players.
      type: string
      enum: [A, B]
    Session:
      description: Session is a sign-in.
      type: object
      required: [token, player]
      properties:
        player:
          $ref: '#/components/schemas/Player'
        token:
          type: string
        tournament:
          description: Tournament is the one that an entrant was made for.
          type: string
    Settings:
      description: Settings are a match's options with the defaults filled in.
      type: object
      required: [game, clock_seconds]
      properties:
        clock_seconds:
          type: integer
        game:
          $ref: '#/components/schemas/GameKind'
        hard:
          type: boolean
        legs:
          type: integer
        length:
          description: Length is absent while it depends on a secret that is yet to be drawn.
          type: integer
        max_guesses:
          type: integer
        size:
          type: integer
        word_list:
          type: string
    SignInRequest:
      description: SignInRequest holds a name and password, or a join code.
      type: object
      properties:
        name:
          type: string
        join_code:
          type: string
        password:
          type: string
    Ticket:
      description: Ticket is a place in the quick-match queue. It is lost when its player is no longer connected, or the referee restarts.
      type: object
      required: [since, waiting]
      properties:
        match:
          description: Match is set in place of a wait if the caller is already playing.
          type: string
        since:
          type: string
          format: date-time
        waiting:
          description: Waiting counts those who wait for the same game, the caller included.
          type: integer
    Word:
      description: Word is a word on the grid, with the seat that takes it and its first cell.
      type: object
      required: [word, by, row, col, direction]
      properties:
        by:
          $ref: '#/components/schemas/Seat'
        col:
          type: integer
        direction:
          $ref: '#/components/schemas/Direction'
        row:
          type: integer
        word:
          type: string
    WordList:
      description: WordList is sorted, and every answer is among its guesses.
      type: object
      required: [id, answers, guesses]
      properties:
        id:
          type: string
        name:
          type: string
        answers:
          type: array
          items:
            type: string
        guesses:
          type: array
          items:
            type: string
    WordListSummary:
      description: WordListSummary describes a custom list.
      type: object
      required: [id, name, size, lengths]
      properties:
        id:
          type: string
        name:
          type: string
        lengths:
          description: Lengths are those of its answers, rising.
          type: array
          items:
            type: integer
        size:
          description: Size counts the answers.
          type: integer
    WordLists:
      description: WordLists are a player's lists, oldest first.
      type: object
      required: [lists]
      properties:
        lists:
          type: array
          items:
            $ref: '#/components/schemas/WordListSummary'
    WordRequest:
      description: WordRequest names where a word starts.
      type: object
      required: [row, col, direction]
      properties:
        col:
          type: integer
        direction:
          $ref: '#/components/schemas/Direction'
        row:
          type: integer
  securitySchemes:
    admin:
      description: The operator's token.
      type: http
      scheme: bearer
    cookie:
      name: wordclash
      in: cookie
      description: A player's token, as set by signing in.
      type: apiKey
    token:
      description: A player's token.
      type: http
      scheme: bearer
