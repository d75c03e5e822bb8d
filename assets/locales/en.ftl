## This language

# The name of its button in the trace.
language-id = english
language-name = English
# As for strftime.
date-format = %Y-%m-%d %H:%M
day-format = %Y-%m-%d

## Main menu

tagline = Two mind games for ages 6 to 99
eyvan = Eyvan
surakarta = Surakarta
eyvan-about = Race your castle to a goal, and block your rival’s way with walls.
surakarta-about = Swing your stones round the loops, and capture all of your rival’s.
continue = Continue: { $rules }, { $one } – { $two }
learn = Learn
rules = Rules
games = My games
editor = Editor
adults = Grown-ups
settings = Settings
quit = Quit

## Players

guest = Guest
you = You
who-is-playing = Who is playing?
who = Who?
add-player = New player
edit-player = Name and picture
delete-player = Delete this player
name-and-picture = Pick a picture, and type a name if you like.
search-players = Search by name
no-players = To add a player, press Guest on the main menu.
ask-claim = { $count ->
    [0] Did you play as the guest?
   *[other] Are these stars yours?
}
claim-stars = The guest’s stars are mine
claim-note = If so, the guest’s lessons and results become yours. You can give them back on your page.
give-back = Give the guest’s stars back
ask-give-back = Give the guest’s stars back?
give-back-note = What you have earned yourself stays yours.
ask-delete-player = Delete { $name }?
delete-player-note = Their lessons, stars, ratings and games go to the bin with them. Games against another player stay with that player.
name-empty = the name is empty
name-too-long = a name has at most { $most } characters
name-shared = several players have this name; pick one in the game, or rename one
player-page = My page
lessons-done = Lessons: { $done } of { $total }
puzzles-done = Puzzles: { $done } of { $total }
stars-earned = Stars: { $done } of { $total }
tally = Without a handicap: won { $wins }, drawn { $draws }, lost { $losses }
best-beaten = Strongest opponent beaten: { $name }
rating = Rating: { $rating }
rating-wanted = { $count ->
    [one] Your rating shows after one more rated game.
   *[other] Your rating shows after { $count } more rated games.
}
rating-to-come = { $count ->
    [one] { $name } gets a rating after one more rated game.
   *[other] { $name } gets a rating after { $count } more rated games.
}
rating-to-come-you = { $count ->
    [one] You get a rating after one more rated game.
   *[other] You get a rating after { $count } more rated games.
}
rated-game = Rated game
unrated-game = Unrated game
helped-game = With help: only a loss is rated
unrated-not-begun-here = Not rated: this game was not played here from its first move.
unrated-set-up = Not rated: it began with a handicap or from a set-up position.
unrated-other-rules = Not rated: these are not the rules from the box.
unrated-against-guest = Not rated: a guest has no rating to play against.
unrated-guided = Not rated: in a first game the hints are free.
unrated-too-short = Not rated: it ended before both sides had moved.
unrated-early-draw = Not rated: the draw was agreed before each side had made ten moves.
unrated-helped = Not rated for { $name }: a game with undo, a hint or a review gains nothing.
unrated-helped-you = Not rated: a game with undo, a hint or a review gains nothing.
unrated-counted-before = Not rated: this game has already been counted, as it first ended.
early-draw-note = A draw before each side has made ten moves will not be rated.
delete-is-a-loss = This rated game is under way. Deleting it counts as a loss for { $name }.
rating-change = Rating of { $name }: { $rating } ({ $change })
rating-change-you = Your rating: { $rating } ({ $change })
no-games-yet = No games yet.
picture-cat = Cat
picture-bear = Bear
picture-panda = Panda
picture-frog = Frog
picture-penguin = Penguin
picture-octopus = Octopus
picture-ladybird = Ladybird
picture-tulip = Tulip
picture-sun = Sun
picture-balloon = Balloon
picture-rocket = Rocket
picture-robot = Robot

## The path

map = Map
to-the-map = Take your star to the map
home-1 = The village
home-2 = Pamukkale
home-3 = Ilgaz
home-4 = Cappadocia
home-5 = Kaçkar
home-6 = Nemrut
home-7 = Van
home-8 = Mount Kaf
next-step = Next in { $game }
step-lesson = Lesson: { $title }
step-puzzles = Puzzles
step-opponent = Play the { $name }
step-head-start = Head start against the { $name }
step-go-on = Go on with the { $name }
even-game = An even game
even-game-means = The computer plays as well as your rating says that you do.
badges = Badges
chest = My chest
stars-of-both-games = From both games
new-keepsake = New in your chest: { $name }
keepsakes-castle = Castles
keepsakes-flag = Flags
keepsakes-stone = Stones
no-keepsake = Plain
new-badges = { $count ->
    [1] A new badge: { $names }
   *[other] New badges: { $names }
}
badge-jump = First jump
badge-jump-how = Jump over a castle in a game.
badge-cannon = Gunner
badge-cannon-how = Ride a cannon in a game.
badge-horse = Rider
badge-horse-how = Take a wall with the horse.
badge-capture = First stone
badge-capture-how = Capture a stone in a game.
badge-tour = Grand tour
badge-tour-how = Capture round four loops.
badge-builder = Master builder
badge-builder-how = Make the other castle’s way three steps longer with one wall.
badge-streak = Three in a row
badge-streak-how = Capture a stone on three turns in a row.
badge-keeper = Good shepherd
badge-keeper-how = Capture the last stone while you still have six.
badge-solver = I found it!
badge-solver-how = Solve a puzzle at the first try, with no hint.
badge-scholar = Puzzle lover
badge-scholar-how = Solve 25 puzzles.
badge-runner = Long run
badge-runner-how = Solve 10 puzzles in one run.
badge-unaided = All by myself
badge-unaided-how = Beat an animal with no undo or hint.
badge-champion = Simurgh’s feather
badge-champion-how = Beat the Simurgh with no undo or hint.

## Everywhere

back = Back
menu = Menu
yes = Yes
no = No
cancel = Cancel
close = Close
save = Save
dismiss = Close
less = Less
more = More
decrease = Decrease
increase = Increase
unavailable = not available

## New game

start = Start
person = Person
computer = Computer
swap-colours = Colour
seat-unnamed = Player { $number }
seat-computer = { $level } (computer)
level = Level { $number }: { $name }
level-1 = Chick
level-2 = Rabbit
level-3 = Fox
level-4 = Owl
level-5 = Wolf
level-6 = Eagle
level-7 = Lion
level-8 = Simurgh
taste-horse = Loves the horse.
taste-running = Races, and hardly builds.
taste-short-walls = Sets traps with short walls.
taste-building = Builds wall after wall.
taste-hunting = Builds right beside your castle.
taste-cannon = Flies with the cannon.
taste-guarding = Builds round its own castle.
taste-one-stone = Keeps moving the same stone.
taste-forward = Races straight at you.
taste-diagonals = Sneaks along the diagonals.
taste-home = Stays near its nest.
taste-pack = Keeps its stones in a pack.
taste-wings = Flies along the edges.
taste-trading = Trades stone for stone.
taste-none = Sees far ahead.
who-starts = Who starts?
running-score = Your games so far
by-lot = Draw lots
lot-title = Drawing lots
lot-winner = { $name } starts!
lot-winner-you = You start!
named-koridor = Koridor
named-surakarta-by-count = Surakarta, by count
named-surakarta-to-the-last-stone = Surakarta, until the last stone
use-always = Make it the default
ask-box = Does the board in your box look like this?
box-matches = Yes, it does
box-differs = No, change it
match-box = Match my box
summary-eyvan = A board of { $columns }×{ $rows }. Each player has { $long } long and { $short } short walls.
summary-figures = With cannon and horse.
summary-no-figures = No cannon or horse.
summary-stall = A game stalls when a position comes a third time, or after { $count } moves without a capture.
handicap = Handicap: who starts with less?
no-handicap = Nobody
fewer-walls = Walls to give up: { $count }
fewer-stones = Stones to give up: { $count }
clocks = Play with clocks
minutes = Minutes each: { $count }
increment = Seconds added each turn: { $count }

## At the board

turn = { $name } to move
turn-you = Your turn
thinking = { $name } is thinking…
how-eyvan = Move your castle, or put a wall in a groove.
how-surakarta = Pick one of your stones.
how-destination = Pick one of the marked places.
how-wall = Pick a groove for the wall.
bonus-cannon = Cannon! { $name } may ride.
bonus-cannon-you = Cannon! You may ride.
bonus-cannon-how = Pick a marked square, or keep the cannon for later.
bonus-horse = Horse! { $name } may take a wall.
bonus-horse-you = Horse! You may take a wall.
bonus-horse-how = Pick a marked wall, on the board or in the other rack.
offer-cannon = Fire! Where to?
offer-horse = Which wall?
decline = No, thanks
pass = Pass
must-pass = { $name } has to pass.
must-pass-you = You have to pass.
must-pass-why = The castle has nowhere to go, and there is no wall to place.
confirm = Play it
confirm-move = Is this your move?
confirm-move-how = Confirm it, or pick another place.
not-yours = That one belongs to the other player.
try-again = Not that one. Try again!
countdown-quiet = Moves left unless a stone is captured: { $count }.
countdown-repetition = This position has come twice. A third time ends the game.
paused = The game is paused.
go-on = Go on
pause = Pause
undo = Undo
redo = Redo
hint = Hint
draw = Draw
resign = Resign
ask-resign = { $name }, do you give up this game?
ask-resign-you = Do you give up this game?
ask-draw = Do you both agree to a draw?
ask-offer-draw = Offer the computer a draw?
ask-leave-unsaved = The last moves could not be saved yet, and are lost if Eyvan closes before they can be. Leave anyway?
ask-quit-unsaved = Some changes could not be saved. Quit anyway, and lose them?
dead-draw = Neither side can force a win. You can agree to a draw.
draw-declined = The computer would rather play on.
no-review-yet = You can look back through this game when it is over.
holding-walls = Walls: { $long } long, { $short } short
holding-stones = Stones: { $count }
no-moves = No moves yet
notation-pass = pass
notation-take-long = xlong
notation-take-short = xshort
mute = Sound off
unmute = Sound on
view-2d = 2D
view-3d = 3D
flip = Flip
zoom-in = Nearer
zoom-out = Further
reset-view = Reset the view

## For a screen reader, in place of pictures

said-progress = Progress
said-more = More options
said-less = Fewer options
said-theme = theme
said-new-game = New game: { $game }
said-heading = heading
said-at-board = Board { $number }: { $what }
said-wins = a win for { $name }
said-result = This is the result.
said-countdown = Minutes left: { $count }
said-left-out = left out
said-column = Column { $number }: { $what }
said-stars = Stars: { $count }
said-missed = missed
said-hinted = done with a hint
said-solved = done
said-next = You are here
said-price = Opens at { $count } stars
said-earned = earned
said-unearned = not earned yet
said-chart = Rated games: { $count }. Lowest rating: { $least }. Highest: { $most }.
said-chance = { $name } has a chance of { $value }%
said-no-line = No line from the engine
said-graph = A graph of the chances, move by move
said-results = first player won { $first }, drawn { $draws }, second player won { $second }
said-digits = Digits typed: { $count }
mark-good = good move
mark-mistake = mistake
mark-brilliant = brilliant move
mark-blunder = blunder
mark-interesting = interesting move
mark-dubious = doubtful move
player-name = Name

## The board in words

said-rival = Your rival
said-none = none
said-and = { $first } and { $last }
said-board = Board, { $columns } by { $rows }
said-board-help = Arrow keys move. Enter chooses. F1 lists the other keys.
said-empty = empty
said-cannon = cannon
said-horse = horse
said-castle = { $name }’s castle
said-castle-you = your castle
said-stone = { $name }’s stone
said-stone-you = your stone
said-goal = { $name }’s goal
said-goal-you = your goal
said-spent = used up by { $name }
said-spent-you = used up by you
said-side = { $side ->
    [above] above
    [below] below
    [left] on the left
   *[right] on the right
}
said-shut = { $count ->
    [one] wall { $sides }
   *[other] walls { $sides }
}
said-circuits = { $circuits ->
    [both] both circuits
    [small] small circuit
    [large] large circuit
   *[none] no circuit
}
said-groove = { $side ->
    [above] above { $squares }
    [below] below { $squares }
    [left] left of { $squares }
   *[right] right of { $squares }
}
said-wall = { $size ->
    [long] long wall { $groove }
   *[short] short wall { $groove }
}
said-built = built
said-not-allowed = not allowed
said-rack = { $size ->
    [long] { $name }’s long walls: { $count }
   *[short] { $name }’s short walls: { $count }
}
said-rack-you = { $size ->
    [long] Your long walls: { $count }
   *[short] Your short walls: { $count }
}
said-played = { $name }: { $move }
said-played-you = You: { $move }
said-castle-step = castle to { $to }
said-jump = castle jumps to { $to }
said-ride = cannon ride to { $to }
said-take-wall = horse takes the { $wall }
said-take-from-rack = { $size ->
    [long] horse takes a long wall from the other rack
   *[short] horse takes a short wall from the other rack
}
said-no-bonus = leaves the bonus unused
said-stone-step = { $from } to { $to }
said-capture = { $from } takes { $to }
said-tour = { $from } takes { $to }, round { $count ->
    [one] the
   *[other] { $count }
} { $size ->
    [small] small
   *[large] large
} { $count ->
    [one] loop
   *[other] loops
} at { $corners }
said-shifted = Last move. { $move }
said-undone = Taken back.
said-turned = The board is turned. Up goes { $towards ->
    [last-rank] away from rank 1
    [first-rank] towards rank 1
    [last-file] away from file a
   *[first-file] towards file a
}.
said-not-now = That cannot be done now.
said-put-back = Put back.
said-edge = No further.
said-no-choice = This piece cannot move.
said-horse-choices = You can take: { $walls }
said-rack-wall = { $size ->
    [long] a long wall from the other rack
   *[short] a short wall from the other rack
}
said-may-take = the horse may take one
said-study-board = study board
said-study-keys = On the board, Left and Right step through the moves, and Enter gives the arrows to the squares.
said-says = { $name } says: { $line }
said-way-on = Press Enter for: { $button }
said-side-line = (side line)
said-low-time = { $name } has { $count } seconds left.
said-low-time-you = You have { $count } seconds left.
said-time = { $minutes ->
    [0] {""}
    [one] 1 minute{" "}
   *[other] { $minutes } minutes{" "}
}{ $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}
said-clock = { $name } has { $time }
said-clock-you = You have { $time }
said-arrow = The arrow shows: { $move }
said-ring = Marked: { $square }
said-line = The line goes through { $squares }
said-threat = The threat: { $move }
said-pending = Waiting for your yes: { $move }
said-holding-wall = R turns the wall, Enter builds it, and Escape puts it back.
said-choices = You can play: { $moves }
said-drawn-ring = { $colour }: a ring on { $from }
said-drawn-arrow = { $colour }: an arrow from { $from } to { $to }
said-castle-at = { $name }’s castle is on { $square }
said-castle-at-you = Your castle is on { $square }
said-stones = { $name } has { $count ->
    [one] 1 stone
   *[other] { $count } stones
}: { $squares }
said-stones-you = You have { $count ->
    [one] 1 stone
   *[other] { $count } stones
}: { $squares }
said-goals = { $name }’s goals: { $squares }
said-goals-you = Your goals: { $squares }
said-cannons = Cannons: { $squares }
said-horses = Horses: { $squares }
said-surakarta-board = The small circuit runs along files b and e and ranks 2 and 5. The large one runs along files c and d and ranks 3 and 4. Each has a loop round every corner.
said-way = { $name }’s shortest way has { $count ->
    [one] 1 step
   *[other] { $count } steps
}: { $squares }
said-way-you = Your shortest way has { $count ->
    [one] 1 step
   *[other] { $count } steps
}: { $squares }
said-captures = { $count ->
    [0] { $name } has no capture
   *[other] { $name } can capture: { $moves }
}
said-captures-you = { $count ->
    [0] You have no capture
   *[other] You can capture: { $moves }
}
said-no-walls = There are no walls on the board.
said-walls = { $size ->
    [long] Long walls: { $grooves }
   *[short] Short walls: { $grooves }
}
said-hand = { $name } has { $long } long and { $short } short
said-hand-you = You have { $long } long and { $short } short
said-other-game = That key is for the other game.
said-no-helpers = This game is played without help.
keys = Keys and questions
question-pieces = The pieces
question-walls = The walls
question-ways = Shortest ways
question-captures = Captures
question-last = The last move
question-moves = My moves
question-board = The board
question-turn = Turn and clocks
type-move = Type a move
keys-board = The arrow keys go over the board, and Enter picks up or plays. Tab goes to the buttons, and Escape comes back.
keys-walls = 1 takes a long wall, 2 a short one, and R turns it. P passes, or leaves a bonus unused.
keys-typing-eyvan = Type e5 to move there. e3h is a long wall between ranks 3 and 4 at e and f, and e3v one between files e and f at 3 and 4. Add s for a short wall. Put x first to take a wall with the horse.
keys-typing-surakarta = Type the two points of a step or a capture: b2 b3.
keys-others = H gives a hint, S says the last thing again, F flips the board, and Ctrl+Z takes a move back.
not-a-move = “{ $text }” is not a move. Type one like these: { $examples }
not-your-turn = It is not your turn. Nothing was played.

## Why a move is refused

refusal-game-over = The game is over.
refusal-off-board = That place is not on the board.
refusal-castle-too-far = A castle goes one square: forward, back or sideways.
refusal-stone-too-far = A stone steps only to a point next to it.
refusal-occupied = Two pieces cannot share a place. That one is taken.
refusal-wall-in-the-way = A castle cannot go through a wall. A wall is in the way.
refusal-no-corridor = You may jump only when both your sides are shut.
refusal-not-cornered = You may jump only when your sides and your back are shut.
refusal-no-long-wall = You have no long wall left.
refusal-no-short-wall = You have no short wall left.
refusal-only-across = In this game, walls only lie across the board.
refusal-overlaps = Walls cannot overlap. There is a wall there already.
refusal-crosses = Two long walls cannot cross.
refusal-shuts-in = Every castle needs a way to its goal. That would shut this castle in.
refusal-last-step = Every castle must be able to move. That one would have no square to step to.
refusal-cannon = The cannon reaches only the marked squares.
refusal-horse = First take a wall with the horse, or say no.
refusal-no-horse = Only a horse can take a wall.
refusal-nothing-to-take = There is nothing there to take.
refusal-must-move = You have a move, so you cannot pass.
refusal-not-your-stone = That is not your stone.
refusal-no-loop = To capture, go round a loop. No loop leads there.
refusal-blocked = To capture, go round a loop. This stone blocks the way.

## The result

outcome-win = { $name } wins!
outcome-win-you = You won!
outcome-draw = A draw
reason-goal = The castle has reached its goal.
reason-no-stones = The last stone has been captured.
reason-no-move = { $name } has no stone that can move.
reason-no-move-you = You have no stone that can move.
reason-repetition = The same position came three times.
reason-repetition-count = The same position came three times, so more stones win.
reason-quiet = No stone was captured for too long.
reason-quiet-count = No stone was captured for too long, so more stones win.
reason-resignation = { $name } gave up.
reason-resignation-you = You gave up.
reason-agreement = The players agreed.
reason-time = { $name } ran out of time.
reason-time-you = You ran out of time.
reason-unstated = The record does not say why.
loss-title = Good game!
loss-winner = { $name } won this time.
draws = Draws: { $count }
rematch = Play again
see-board = See the board

## Review

review = Review
review-game = Review this game
reviewing = Going through the game…
reviewing-deeply = Looking deeper…
accuracy = Accuracy { $value }%
next-mistake = { $count ->
    [0] No big mistakes
    [1] 1 mistake
   *[other] { $count } mistakes
}
learn-from-mistakes = Learn from my mistakes
mistake-better = { $move } was better.
severity-inaccuracy = Inaccuracy.
severity-mistake = Mistake.
severity-blunder = Blunder.
chance-falls = The chance falls from { $before }% to { $after }%.
show-better = Show the better move
show-punishment = What follows
why-misses-win = { $count ->
    [1] { $player } misses a win in one move.
   *[other] { $player } misses a win in { $count } moves.
}
why-allows-win = { $count ->
    [1] { $other } can now win at once.
   *[other] { $other } can now force a win in { $count } moves.
}
why-wrong-goal = { $player } is walking to the wrong goal.
why-misses-stone = { $player } misses the chance to win a stone.
why-loses-stones = { $count ->
    [1] The red line wins a stone for { $other }.
   *[other] The red line wins { $count } stones for { $other }.
}
why-allows-exchange = { $count ->
    [1] This leads to a trade of one stone each, leaving { $player } { $left } and { $other } { $theirs }.
   *[other] This leads to a trade of { $count } stones each, leaving { $player } { $left } and { $other } { $theirs }.
}
why-misses-capture = { $player } could have taken the stone on { $place }.
why-loses-loops = { $count ->
    [1] That would give { $player } one more way into the loops.
   *[other] That would give { $player } { $count } more ways into the loops.
}
why-yields-loops = { $count ->
    [1] In the red line, { $other } takes over a way into the loops.
   *[other] In the red line, { $other } takes over { $count } ways into the loops.
}
why-loses-room = { $count ->
    [1] That would leave { $player } one more step to choose from.
   *[other] That would leave { $player } { $count } more steps to choose from.
}
why-allows-walls = { $count ->
    [1] In the red line, walls cost { $player } a step.
   *[other] In the red line, walls cost { $player } { $count } steps.
}
why-misses-wall = { $count ->
    [1] That wall would cost { $other } a step more.
   *[other] That wall would cost { $other } { $count } steps more.
}
why-leaves-wall-open = { $count ->
    [1] Now a wall on { $wall } can cost { $player } a step.
   *[other] Now a wall on { $wall } can cost { $player } { $count } steps.
}
why-leaves-crossing = { $player } gives up { $place }, where four ways lead to a loop.
why-misses-crossing = That would give { $player } { $place }, where four ways lead to a loop.
why-misses-threat = { $count ->
    [1] After that, one wall could cost { $other } a step.
   *[other] After that, one wall could cost { $other } { $count } steps.
}
why-loses-goal = In the red line, { $player } is shut off from the goal on { $place }.
why-leaves-goal = That wall would make it harder for { $other } to reach the goal on { $place }.
why-idle-wall = This wall costs { $other } no step.
why-spends-wall = { $count ->
    [1] A wall for one step leaves { $player } { $left } walls and { $other } { $theirs }.
   *[other] A wall for { $count } steps leaves { $player } { $left } walls and { $other } { $theirs }.
}
why-loses-steps = { $count ->
    [1] It leaves { $player } a step further from the goal.
   *[other] It leaves { $player } { $count } steps further from the goal.
}
why-allows-cannon = In the red line, { $other } gets a cannon ride.
why-allows-horse = In the red line, { $other } takes a wall with the horse.
why-misses-cannon = That would bring { $player } nearer to a cannon ride.
why-misses-horse = That would bring { $player } nearer to a wall from the horse.
why-falls-behind = After the red line, { $player } has { $left } steps to go and { $other } { $theirs }.
why-worse-position = After the red line, { $other } stands better than before.

## The study board

tab-review = Review
tab-engine = Engine
tab-explorer = Explore
explorer-no-games = None of your finished games went on from here.
explorer-games = Show the games: { $count }
found-games = Games with this move
tab-notes = Notes
tab-lines = Lines
start-position = The start
engine = Engine
engine-depth = Depth { $depth }
draw-chance = Draw { $value }%
book = Book
percent = { $value }%
wins-in = wins in { $turns }
loses-in = loses in { $turns }
proved-draw = a draw
show-ways = Ways
show-captures = Captures and threats
wall-map = The numbers are the steps that a wall there would gain or lose. At a dot it changes nothing.
wall-map-long = Long walls
wall-map-short = Short walls
pen-green = Green pen
pen-red = Red pen
pen-blue = Blue pen
pen-yellow = Yellow pen
how-to-draw = Drag for an arrow, tap for a circle. Put the pen down to move again.
clear-drawings = Rub out the drawings
comment-hint = A comment on this move
promote-line = Promote the line
delete-line = Delete from here
line-too-deep = Side lines cannot nest any deeper here. Promote one first.
save-study = Save as a study
rename-study = Rename the study
study-name = The study’s name
study-is-kept = You will find it in My games, under Studies.
unnamed-study = Study without a name
first-move = To the start
previous-move = One move back
next-move = One move on
last-move = To the end
play-on = Play from here
play-computer = Play the computer
back-to-game = Back to the game
back-to-study = Back to the study board

## Saved games

played-games = Games
studies = Studies
new-study = New study: { $game }
search-studies = Search by name, game or date
no-studies = A study is a game or a position with your own lines, comments and drawings. Begin one here, in the editor, or from a game’s review.
no-studies-found = No study matches.
share = Export, copy or save a picture
export = Export the game to a file
copy = Copy the game as text
save-picture = Save the position as a picture
save-animation = Save an animated picture
copy-position = Copy the position
paste-any = Paste a game or a position
animation-too-long = too many moves: the limit for an animated picture is { $most }
export-games = Export
export-chosen = Export { $count }
import-chosen = Import { $count }
choose-all = Choose all
choose-none = Choose none
import-counts = New: { $new }  ·  Saved already: { $saved }  ·  Cannot be read: { $bad }
import-unreadable = This one cannot be read
import-saved = Saved already
import-moves = Moves: { $count }
import = Import
paste = Paste
search = Search by player, game or date
no-games = Every game that you play is saved here. You can also drop a game’s file on this window.
no-games-found = No game matches.
reading-games = Reading the older games…
unfinished = Unfinished
damaged = This file cannot be read. Open it to see why.
delete = Delete
ask-delete = Move it to the bin?
ask-open-part = These moves go on after the game has ended. Open the game up to its end?
file-kind-list = Class lists
file-kind-record = Game records

## Lessons and puzzles

lessons = Lessons
puzzles = Puzzles
next-puzzle = Next puzzle
all-puzzles = Show them all
daily-puzzles = Today’s puzzles
daily-puzzle = Today’s puzzle
puzzles-by-idea = Choose an idea
puzzle-run = Start a run
run-how =
    { $best ->
        [0] They get harder until you miss three.
       *[other] They get harder until you miss three. Your best: { $best }
    }
run-score = Solved: { $count } · your best: { $best }
run-over = The run is over. You solved { $count }.
puzzle-proved = The answer is proved.
puzzle-bonus = A bonus is part of its move.
puzzle-judged = Judged by the engine, not proved.
puzzle-lesson = The lesson for it: { $title }
puzzle-withdrawn = You solved this one. It is no longer offered.
puzzle-solution = Puzzle { $number }: the solution
study-puzzle = Open on the study board
also-good = Good, but there is a quicker one.
clue-castle = Move your castle.
clue-wall = Put a wall beside the marked square.
clue-take-wall = Take a wall from beside the marked square.
clue-take-from-hand = Look at the walls that the other side holds.
clue-stone = Move the marked stone.
clue-pass = You do not have to use a bonus.
drill = Practise
lines-done = Lines learnt: { $number } of { $total }
line-comes-back = It will come back.
lines-learnt = You know them all!
also-in-study = You know that line. The study has another move here.
puzzle-rating = Puzzle rating: { $rating }
puzzle-grade = Estimated grade { $grade }
own-rating = your rating { $rating }
puzzle-rating-wanted = { $count ->
    [one] Your puzzle rating shows after one more rated puzzle.
   *[other] Your puzzle rating shows after { $count } more rated puzzles.
}
refuted = Not that one.
refuted-watch = See what the other side does.
refuted-loss = That is how the other side wins.
refuted-win = Now there is no win in time.
refuted-stone = Now no stone is won in time.
refuted-best = There is a far better move.
refuted-not-in-study = The study plays another move here.
refuted-no-better = It is no better than the move in the game.
try-once-more = Try again
solved-with-hints = You used a hint, so this one will come back.
mistake-number = Mistake { $number } of { $total }
played-in-game = In the game: { $move }
lesson-number = Lesson { $number } of { $total }
puzzle-number = Puzzle { $number }
you-play = This one is yours.
lesson-your-move = Your move
lesson-reply = Now the other side moves.
lesson-done = The lesson is done!
start-again = Start again
next = Next

## The editor

my-board = My board
tab-board = Board
tab-rules = Rules
tab-rules-how = Choose how this board is played.
tab-position = Position
tool-arrow = Arrow { $number }
tool-arrow-how = Click the square where player { $number }’s castle starts.
tool-goal = Goal { $number }
tool-goal-how = Click a square to add or remove a goal of player { $number }.
tool-cannon = Cannon
tool-cannon-how = Click a square to add or remove a cannon.
tool-horse = Horse
tool-horse-how = Click a square to add or remove a horse.
tool-castle = Castle { $number }
tool-castle-how = Click the square where player { $number }’s castle stands.
tool-long-wall = Long wall
tool-long-wall-how = Click a groove to add or remove a long wall.
tool-short-wall = Short wall
tool-short-wall-how = Click a groove to add or remove a short wall.
tool-spent = Used up
tool-spent-how = Click a cannon or horse that player { $number } has used up.
tool-stone = Stone { $number }
tool-stone-how = Click a point to add or remove a stone of player { $number }.
columns = Columns: { $count }
rows = Rows: { $count }
long-walls = Long walls: { $count }
short-walls = Short walls: { $count }
hand-long = Rack { $number }, long: { $count }
hand-short = Rack { $number }, short: { $count }
mover-1 = 1 to move
mover-2 = 2 to move
clear-stones = Leave one stone each
first-position = Starting position
quiet-limit = Moves without a capture: { $count }
save-rules = Save the rules
save-position = Save the position
analyse = Analyse
play = Play
rules-name = A name for these rules
make-default = Start new games with these rules
not-changed = Nothing was changed.
ask-leave-editor = Leave the editor, and lose your changes?
impossible-shared-start = Both castles cannot start on one square.
impossible-start-on-goal = A castle cannot start on its own goal.
impossible-no-goal = Each player needs a goal. Add the new one first.
impossible-wall = That wall does not fit there.
impossible-too-many-walls = There can be at most 40 walls of one size.
impossible-no-figure = There is no cannon or horse there.
impossible-too-many-stones = A player has at most 12 stones.
impossible-over = In that position the game is already over.

## Rule switches

jump = Jumping
jump-corridor = Lane
jump-corridor-means = A castle may jump only when both its sides are shut, by walls or the edge.
jump-cornered = Corner
jump-cornered-means = A castle may jump only when its sides and its back are all shut.
jump-classic = Always
jump-classic-means = A castle may always jump. If the square behind is shut off, it may land beside the other castle.
directions = Walls
directions-both = Both ways
directions-both-means = Walls may lie across the board or along it.
directions-across = Across
directions-across-means = Walls may only lie across the board.
ride = The cannon’s ride
ride-straight = Straight
ride-straight-means = Both moves go in one direction.
ride-any = May turn
ride-any-means = The ride may turn a corner.
taken = The horse’s wall
taken-keep = Kept
taken-keep-means = The wall goes to your own rack.
taken-discard = Put away
taken-discard-means = The wall leaves the game.
use = Using a figure
use-square = Each square
use-square-means = Each player may use each such square once.
use-kind = Each kind
use-kind-means = Each player may use one cannon and one horse in the whole game.
stalled = When a game stalls
stalled-draw = Draw
stalled-draw-means = A stalled game is a draw.
stalled-count = Count
stalled-count-means = In a stalled game, whoever has more stones wins.
stalled-play-on = Play on
stalled-play-on-means = The game goes on until the last stone, however long it takes.

## The rules page

rule-goal = The aim
rule-goal-text = Your castle starts on your arrow. Be the first to bring it to a goal of your colour.
rule-step = Your turn
rule-step-text = Do one thing: move your castle one square forward, back or sideways, or place a wall.
rule-walls = Walls
rule-walls-text = A long wall blocks two squares and a short wall one. Walls never overlap or cross, and every castle must keep a way to one of its goals.
rule-jump = Jumping
rule-jump-text = When the castles meet with no wall between, one may jump to the free square behind the other.
rule-cannon = The cannon
rule-cannon-text = Land on a cannon, and you may move one or two more times at once.
rule-horse = The horse
rule-horse-text = Land on a horse, and you may take one wall from the board or from the other player’s rack.
rule-eyvan-house = House rules
rule-eyvan-house-text = With no move at all, you pass. The same position for the third time is a draw. If your box’s board looks different, change ours in the editor.
rule-last-stone = The aim
rule-last-stone-text = Each player has twelve stones. Capture all of the other player’s to win.
rule-stone-step = Stepping
rule-stone-step-text = Move one stone to a free point next to it, straight or slantwise. A step never uses a loop.
rule-capture = Capturing
rule-capture-text = Slide along a coloured line, straight on at every crossing, round at least one loop. If the first stone that you meet is the other player’s, take its place. Any other stone on the way blocks you. You never have to capture.
rule-surakarta-house = House rules
rule-surakarta-house-text = A player who cannot move loses.
rule-keys = Keys
rule-keys-text = Arrows point, Enter plays and Esc lets go. H gives a hint, S reads aloud, F flips, V switches view, Ctrl+Z undoes, and Tab reaches the buttons. T types a move, and F1 at the board lists the questions that a key can ask.
rule-keys-eyvan = 1 and 2 take a long or short wall, R turns it, and P passes.

## Settings

theme-wood = Wood
theme-iznik = İznik tile
theme-night = Night
theme-playful = Playful
theme-contrast = High contrast
copy-and-edit = Copy the theme’s file
themes-folder = Open the themes folder
delete-theme = Delete this theme
theme-is-a-base = { $name } is the base of these themes, which would stop working: { $heirs }
change-theme = Change the look
open-theme = Open
export-theme = Export
file-kind-theme = Themes
file-kind-picture = Pictures
file-kind-music = Music
tab-colours = Colours
tab-pictures = Pictures
tab-place = Place
colour-board = Board
colour-frame = Frame
colour-first = Star
colour-second = Crescent
colour-walls = Walls
colour-table = Table
colour-menu = Menus
colour-accent = Accent
hue = Hue
saturation = Strength
lightness = Lightness
colour-code = Code
image-board = The board
image-table = The table
image-menu = Behind the menu
image-first-castle = Star’s castle
image-second-castle = Crescent’s castle
image-first-stone = Star’s stones
image-second-stone = Crescent’s stones
image-first-symbol = In place of the star
image-second-symbol = In place of the crescent
image-cannon = The cannon
image-horse = The horse
image-goal = The goals
image-panorama = A 360° panorama
music = Music
remove-file = Do without it
place-stone = Stone hall
place-tiled = Tiled hall
place-lamplit = By lamplight
place-garden = Garden
place-bare = None
place-is-own = This theme has its own panorama, which is shown in place of these.
quality = 3D quality
quality-low = Low
quality-medium = Medium
quality-high = High
fullscreen = Full screen
text-size = Text size: { $count }%
volume = Volume: { $count }%
music-volume = Music: { $count }%
at-the-board = At the board
coordinates = Show letters and numbers
confirm-moves = Confirm each move
face-to-face = Face to face, for a screen that lies flat
turn-to-mover = Turn the 3D board to whoever is to move
reduced-motion = Reduce motion
helpers = Helpers for { $name }
full-table = Always show every button at the table
show-paths = Show both shortest ways in Eyvan
show-threats = Show stones in danger in Surakarta
coach = Coach: warn me of danger
read-aloud = Read aloud
offer-read-aloud = Shall I read to you?
no-voice = No voice is installed
say-again = Say it again
no-voice-linux = No English voice was found. Install the packages speech-dispatcher and espeak-ng (on Debian and Ubuntu, speech-dispatcher-espeak-ng too).
no-voice-windows = No English voice was found. Add one in Windows under Settings, Time & language, Speech.
no-voice-macos = No English voice was found. Add one under System Settings, Accessibility, Spoken Content.

## Notices

notice-file = A file could not be used.
notice-restored = A file was damaged, so its last good version has taken its place.
notice-home-away = Your files cannot be reached. Keep Eyvan open: all that you do is saved once they are back.
notice-new-file-unsaved = The file could not be written yet. Eyvan keeps trying.
notice-classes-unsaved = The classes could not be saved yet. Eyvan keeps trying.
notice-classes = The classes could not be read. Their file is left as it is.
notice-theme = The theme could not be read, so the last good one stays.
notice-theme-copied = Edit this file. The game changes as soon as you save it.
notice-theme-added = The theme is now among yours.
notice-theme-missing = A file of the theme is missing, so the theme does without it.
notice-settings = The settings could not be read, so the usual ones apply.
notice-settings-unsaved = The settings could not be saved.
notice-progress = Your progress could not be read or saved.
notice-not-handed-over = The stars could not be moved. Nothing is lost.
notice-player = A player’s file could not be used. The other players are not affected.
notice-unsaved = The game could not be saved. You can play on.
notice-unopened = That could not be opened.
notice-unwritten = The file could not be written.
notice-making = Making the file…
notice-deleting = Deleting the players and their games…
notice-not-deleted = Some of the players’ files could not be deleted yet. Eyvan keeps trying.
notice-tournament-unsaved = The tournament could not be saved yet. You can go on, and Eyvan keeps trying.
notice-tournament-changed = Another program has just changed this tournament, so that tap was not taken. Look again, and repeat it.
notice-change-dropped = A change no longer fits the tournament’s file, and was not saved.
notice-result-not-entered = This game’s result could not be entered in its tournament.
notice-saved = Saved.
notice-saving = Saving…
notice-importing = Importing…
notice-imported = Imported.
notice-left-out = A game that cannot be read was left out.
notice-missing-letters = Saved, but some letters are printed as boxes.
notice-new-study = This is now a study. The game stays as it was played.
notice-copied = The game has been copied.
notice-position-copied = The position has been copied.
notice-rules-saved = The rules have been saved.
notice-draft-unsaved = The board could not be saved yet. You can go on editing.
notice-draft-back = This is the board that you were working on.
notice-no-dialog = This desktop shows no file dialog. Install zenity, or use copy and paste.
notice-other-graphics = The graphics driver failed to start, so the game is using another.
notice-restarted = The graphics driver was reset, so Eyvan has saved everything and started again.
notice-3d-slow = The 3D view was slow, so its quality has been lowered. You can change it in Settings.
notice-3d-failed = The graphics driver could not draw that, so the board is now drawn more simply.

## Faults

fault-no-display = Eyvan found no screen to open its window on. Start it from a graphical desktop (X11 or Wayland).
fault-no-keyboard-library = Eyvan could not load the system’s keyboard library. Install the packages libxkbcommon0 and libxkbcommon-x11-0, and start it again.
fault-no-interface = Eyvan found no graphics driver that it can use for { $name }. Start it without --graphics, and it will choose one.
fault-no-mesa = Eyvan found no graphics driver that it can use. Install the packages libegl1 and libgl1-mesa-dri, or mesa-vulkan-drivers, which work without a graphics card too, and start it again.
fault-no-adapter = Eyvan found no graphics driver that it can use. Update your system’s graphics driver and start it again.
fault-crash = Eyvan had to stop, but your game is saved: start it again and choose Continue. What went wrong is written in { $log }
fault-crash-unlogged = Eyvan had to stop: start it again and choose Continue. No log could be written, so here is the cause: { $cause }

## What is wrong with a file

file-line = line { $line }
file-not-found = there is no such file
file-forbidden = the file or its folder is read-only or closed to this user
file-disk-full = the disk is full
file-in-use = another program has it open; close it in the other program
file-away = this folder has gone; if it is on a stick or a network drive, connect that again
file-exists = a file of this name is there already; choose another name, or delete it first
file-is-input = this is the file that is being read, and it would be destroyed; choose another name
paper-missing-letters = some letters are printed as boxes, since no font on this computer has them; install a font for them, or respell: { $lines }
file-not-a-file = this is a folder, a pipe or a device, not an ordinary file
file-system = the system reports: { $report }
file-too-large = too large: the limit for text is 1 MiB, and for several games together 32 MiB
file-not-text = this is not plain text; save it as plain text in UTF-8
file-empty = it is empty
file-newer-format = format { $format } comes from a newer Eyvan; update Eyvan to use this file
file-not-a-players-name = a player’s file is named by 16 hex digits, so this one is not used
file-unknown-game = unknown game { $id }; the games are { $ids }
file-in-default = { $fault } (the field is left out, so its default holds)
file-in-field = field { $field }: { $cause }
file-set-aside = { $cause } (the file was set aside as { $name })
file-last-good = { $cause } (its last good version is used until it is mended)

## What a file holds

file-is-theme = theme { $name }
file-is-rules = rules { $name }, { $columns } by { $rows }
file-is-record = record of { $rules }, moves: { $moves }
file-is-games = { $count } game records
in-game-number = game { $number }: { $fault }
file-is-tournament = tournament { $name }, players: { $players }
file-unused-tags = { $game }; tags kept but not used: { $names }
file-fits-game = { $message } (it reads with --game { $id })

## Faults in RON

ron-too-deep = brackets are nested more than { $most } deep
ron-open-text = the text { $start } has no closing quote
ron-ends-early = the file ends too early; is a closing bracket missing?
ron-unknown-field = unknown field { $found }; { $advice }
ron-unknown-choice = unknown name { $found }; { $advice }
ron-repeated-field = field `{ $field }` is given twice
ron-missing-field = field `{ $field }` is missing
ron-other-type = expected `{ $expected }(…)`, found { $found }
ron-expected = expected { $expected }, found { $found }
# $english is a library’s own wording. Other languages leave it out.
ron-bad-value = bad value at { $value }: { $english }
ron-dotted-field = { $found } cannot be written with dots; write { $meant }
ron-decimal-comma = { $found } needs a point, not a comma; write { $meant }
ron-a-text = text in double quotes
ron-a-whole-number = a whole number
ron-a-number-in-range = a number within the field's range
ron-a-number = a number such as 1.5
ron-true-or-false = `true` or `false`
ron-a-name = a name without quotes
ron-an-escape = `\\` for each backslash
ron-the-end = the end of the file
ron-did-you-mean = did you mean `{ $name }`?
ron-choices = the choices are { $names }

## Themes: faults and copies

theme-not-a-colour = { $text } is not a colour; write # and six hex digits, such as "#1abc9c"
theme-out-of-range = { $value } is out of range; it must be from { $least } to { $most }
theme-unknown = { $name } is neither a built-in theme ({ $ids }) nor a theme file that exists
theme-circle = the bases form a circle: { $name } leads back to this theme
theme-too-many-bases = the chain of bases is longer than { $most } files
theme-media-missing = { $name } is missing; a file is looked for beside the theme file
theme-media-unreadable = { $name } is not a file that can be read
theme-media-too-large = { $name } is too large: the limit is { $most } MiB
theme-not-a-picture = { $name } is corrupt, or is not a PNG or JPEG image
theme-too-many-pixels = { $name } is too large: the limit is { $most } megapixels. Save a smaller copy, and choose that
theme-not-a-sound = { $name } is corrupt, or is not a WAV, Ogg Vorbis or MP3 sound
theme-not-a-model = { $name } is corrupt, or is not a glTF 2 model (.glb or .gltf)
theme-model-extension = { $name } needs { $extension }, which Eyvan cannot read; export it again without compression
theme-model-empty = { $name } has no triangles to show
theme-too-many-triangles = { $name } has too many triangles: the limit is { $most }
theme-too-many-parts = { $name } has too many parts: the limits are { $objects } objects, { $vertices } vertices, { $materials } materials and { $textures } textures
theme-outside-pack = { $name } lies outside the pack; a pack can use only its own files
theme-pack-link = { $name } is a link; a pack can hold only ordinary files
theme-pack-base = { $name } is neither a built-in theme ({ $ids }) nor a file in this pack
theme-pack-not-a-zip = this is corrupt, or is not a zip file
theme-pack-locked = { $name } has a password or an unusual compression; make an ordinary zip
theme-pack-no-theme = this is not a theme: it has no theme.ron at its top or in its only folder
theme-pack-too-large = the pack is too large: the limit for a zip is { $most } MiB
theme-pack-unpacks-too-large = the pack’s files are too large: the limit is { $most } MiB in all, unpacked
theme-pack-too-many-entries = the pack has too many entries: the limit is { $most } files and folders
theme-sound-too-long = { $name } is too long: the limit is { $most } seconds
# Goes into the copy’s file name.
theme-copy-suffix = copy
theme-copy-name = { $number ->
    [1] { $name } (copy)
   *[other] { $name } (copy { $number })
}

## Faults in records

record-malformed-tag = { $text } is not a tag of the form [Name "value"]
record-misspelt-tag = unknown tag { $found }; did you mean `{ $meant }`?
record-repeated-tag = the tag `{ $tag }` is given twice in one game
record-bad-value = the tag `{ $tag }` cannot be { $value }; examples: { $examples }
record-missing-tag = this `{ $tag }` tag needs a `{ $missing }` tag as well
record-tags-disagree = the tags `{ $one }` and `{ $other }` contradict each other
record-position = the starting position is impossible: { $cause }
record-unclosed = the bracket at { $start } is never closed
record-too-deep = brackets are nested too deep
record-semicolon = { $text } may be moves or a comment; split moves with spaces, and put comments in { "{ }" }
record-not-a-move = { $text } is not a move; examples: { $examples }
record-illegal = move { $number }, `{ $move }`, is illegal in { $rules }: { $cause }
record-wrong-number = move number `{ $found }` stands where { $expected } is due; are moves missing?
record-move-missing = a move is missing from turn { $turn }, so the later moves would go to the wrong player
record-late-number = move number `{ $found }` comes too late: the moves before it already reach turn { $reached }; is one written twice?
record-unnumbered = { $text } has no number, though each move before it has its own; is a move missing?
record-other-side-starts = this game's first player starts on rank { $found }, but in { $rules } the first player starts on rank { $expected }; count the ranks from the other side
record-in-brackets = all the moves are in brackets or a comment, where they are not played: { $text }
record-no-moves = it has tags but no moves
record-played-on =
    { $text } comes after the end of the game: { $number ->
        [0] before the first move
       *[other] at move { $number }
    }, { $cause }
record-end-goal = a castle reached its goal
record-end-no-stones = the last stone was captured
record-end-no-move = a player was left without a move
record-end-repetition = the third repetition of a position ended it
record-end-quiet = the limit of moves without a capture was reached
record-end-stated = the record gives the result
record-after-the-end = { $text } comes after the end of the game
record-second-game = { $text } begins a second game; put an empty line between games, and each game’s tags before its moves
record-too-many-games = too many games: the limit for one file is { $most }
record-result-against-moves = the result is given as `{ $stated }`, but the moves end the game { $played }
record-results-disagree = the moves close with the result `{ $closing }`, but the Result tag says `{ $tag }`

## Why rules are impossible

spec-out-of-range = { $value } is out of range ({ $least } to { $most })
spec-off-board = { $square } is off the board
spec-shared-start = both castles start on { $square }
spec-start-on-goal = a castle starts on its own goal, { $square }
spec-no-goal = player { $player } has no goal
spec-shared-figure = two figures share { $square }

## Why a position is impossible

# $english is a library’s own wording. Other languages leave it out, and quote $text.
setup-notation = { $english }
setup-off-board = { $square } is off the board
setup-shared-square = two pieces share { $square }
setup-wall-does-not-fit = the wall { $wall } does not fit
setup-shut-in = the castle on { $square } is shut in
setup-too-many-walls = there are more than 40 walls of one size
setup-no-figure = { $square } has no figure to spend
setup-no-bonus = the mover has no bonus to take
setup-too-many-stones = player { $player } has more than 12 stones
setup-both-won = both players have won

## Why a move in a record is illegal

illegal-game-over = the game is over
illegal-wrong-game = this game has no such move
illegal-off-board = that place is not on the board
illegal-too-far = a piece moves to a neighbouring square
illegal-occupied = { $square } is taken
illegal-wall-in-the-way = the wall { $wall } is in the way
illegal-no-jump = the castle is not hemmed in enough to jump over { $over }
illegal-no-long-wall = no long wall is left in hand
illegal-no-short-wall = no short wall is left in hand
illegal-only-across = walls may only lie across the board
illegal-overlaps = the wall { $wall } is already there
illegal-crosses = it would cross the wall { $wall }
illegal-shuts-in = it would shut in the castle on { $square }
illegal-last-step = it would leave the castle on { $square } no move
illegal-cannon = the cannon must ride to a square within its reach, or pass
illegal-horse = the horse must take a wall, or pass
illegal-no-horse = only a horse takes a wall
illegal-nothing-to-take = there is no such wall to take
illegal-must-move = a player who can move may not pass
illegal-not-your-stone = the mover has no stone on { $point }
illegal-no-loop = a capture must go round a loop, and none leads there
illegal-blocked = the stone on { $by } blocks the route

## The coach

danger-win = Careful! They can win on their next turn.
danger-capture = Careful! They can take the marked stone.
danger-wrong-goal = That goal is theirs! Follow the line to yours.
turns-the-game = That move puts them ahead.
ask-take-back = Do you want to take it back?
take-back = Take it back
keep-move = No, play on
plan-goal = Head for the marked goal.
plan-cannon = Head for the cannon, to ride it.
plan-horse = Head for the horse, to take a wall.
plan-point = Bring this stone to the marked point.
plan-stone = Go after the marked stone.
plan-exchange = Keep taking on the marked point.
plan-changed = New plan! { $plan }
plan-steps = { $steps ->
    [one] Follow the arrow: 1 step to go.
   *[other] Follow the arrow: { $steps } steps to go.
}
do-castle = Move your castle along the arrow.
do-long-wall = Build a long wall at the arrow.
do-short-wall = Build a short wall at the arrow.
do-take-wall = Take the marked wall.
do-take-from-hand = Take a wall from their rack.
do-pass = Pass this time.
do-step = Move the stone along the arrow.
do-capture = Go round the loop, and take the stone.

## Why the hint’s move is good

hint-wins = This move wins the game!
hint-only-move = This is the only move you have.
hint-stops-their-win = They are about to win. This stops them.
hint-lengthens-their-way = { $steps ->
    [one] This wall makes their way 1 step longer.
   *[other] This wall makes their way { $steps } steps longer.
}
hint-guards-own-way = This wall guards your way against their walls.
hint-prepares-wall = { $steps ->
    [one] After this wall, one more could make their way 1 step longer.
   *[other] After this wall, one more could make their way { $steps } steps longer.
}
hint-shuts-their-goal = This wall shuts them off from their goal on { $goal }.
hint-puts-off-their-goal = { $steps ->
    [1] Their goal on { $goal } is now 1 step further off.
   *[other] Their goal on { $goal } is now { $steps } steps further off.
}
hint-forestalls-wall = { $steps ->
    [1] This stops a wall that would cost you 1 step.
   *[other] This stops a wall that would cost you { $steps } steps.
}
hint-keeps-them-from-cannon = This wall keeps them away from a cannon.
hint-keeps-them-from-horse = This wall keeps them away from a horse.
hint-narrows-their-way = They have fewer short ways left, so they are easier to block.
hint-closes-own-detour = This closes a long way round that they could send you on.
hint-heads-for-cannon = You get closer to a cannon.
hint-heads-for-horse = You get closer to a horse.
hint-shortens-own-way = { $left ->
    [one] You get closer to your goal: 1 step to go.
   *[other] You get closer to your goal: { $left } steps to go.
}
hint-jumps = You jump over their castle.
hint-reaches-cannon = You land on the cannon and move again.
hint-reaches-horse = You land on the horse and may take a wall.
hint-opens-own-way = { $steps ->
    [one] Without this wall, your way is 1 step shorter.
   *[other] Without this wall, your way is { $steps } steps shorter.
}
hint-gains-wall = Take this wall, and it is yours to use.
hint-takes-their-wall = They will have one wall fewer.
hint-keeps-bonus = Pass, and you keep the bonus for later.
hint-captures = You can take the stone on { $stone }.
hint-escapes-capture = They could take your stone on { $stone }. This saves it.
hint-guards = This guards your { $stone } stone: if they take it, you take back.
hint-offers-trade = If they take your { $stone } stone, you take theirs.
hint-threatens = Unless they stop you, you take the stone on { $stone } next.
hint-leaves-corner = A stone in a corner can never capture. Bring it out.
hint-joins-both-circuits = From here, lines lead to both small and large loops.
hint-takes-loop = You hold one more way into a loop.
hint-reaches-crossing = From here, all four ways lead to a loop.
hint-makes-room = Your stones get more room to move.
hint-nears-middle = This stone comes nearer to the middle, where the lines meet.
hint-prepares = This move gets you ready for later.

## Faults in class lists

list-no-names = no names were found; write one on each line, or head their column Name or Adı
list-too-many = too many names: a class or a tournament has at most { $most } players
list-too-many-cells = too large: a list has at most { $rows } rows and { $cells } cells; keep only the classes that you need
list-too-long-to-paste = this is too long to paste; open the list as a file
list-too-heavy = this workbook takes too much memory or time to read, perhaps for a stray cell far from the list; save it again as xlsx or CSV
list-web-page = this is a web page (HTML or XML), not a workbook; open it in a spreadsheet and save it as xlsx, or copy the names from there
list-which-column = it is unclear which columns hold the name: { $cells }; say so with --columns, such as --columns 1,2
list-no-such-column = the list has nothing in column { $column }
list-which-class = this list holds several classes: { $classes }; choose one with --class, or take them together with --class all
list-no-such-class = the list has no class { $name }; it holds { $classes }
list-left-out = Line { $line } was not taken for a pupil: { $text }
list-open-quote = a quotation mark is opened here and never closed
list-too-large = too large: the limit for a workbook is { $most } MiB
list-not-a-workbook = this workbook is damaged or has a password; save it again as xlsx or CSV

## What a tournament refuses

tournament-too-few = a tournament needs at least { $least } players, not { $count }
tournament-too-many = a tournament has at most { $most } players, not { $count }
tournament-exact-rounds = with { $players } players, this tournament takes exactly { $most } rounds
tournament-rounds-range = with { $players } players, a Swiss can be paired for { $least } to { $most } rounds
tournament-not-paired = no round has been paired and begun yet
tournament-no-such-board = there is no game at such a board; this round has boards 1 to { $boards }
tournament-result-missing = board { $board } of round { $round } has no result yet
tournament-round-begun = this round has results already; clear them to pair it again
tournament-too-few-present = fewer than two players are here
tournament-no-pairing = the players who are here cannot be paired again within the rules; wait for those who are away, or end the tournament
tournament-is-over = all the rounds have been played; the tournament is over
tournament-is-not-over = the tournament is not over yet
tournament-no-such-player = nobody in this tournament is called { $name }
tournament-has-result = another result has been entered for this board, and it stands
tournament-pairing-changed = these two are no longer paired in that round
tournament-replaced = the file now holds another tournament, or an earlier state of this one
tournament-unsound-round = round { $round } has no board, or a player who is unknown or stands in it twice
tournament-unsound-players = `players` and `attendance` do not list the same number of players
tournament-not-in-round = two different players of the present round are needed for a swap
tournament-has-played = one of them has a result in this round; clear it first
tournament-nothing-to-undo = there is nothing to undo
tournament-tie-length = a tie is the best of 1, 2, 3 or 5 games, and only a knockout has ties
tournament-bracket-is-set = that would not fit the bracket as it has been paired; undo its pairings first
tournament-no-teams = no classes play against each other in this tournament
tournament-no-such-team = no team in this tournament is called { $name }

## Columns of tables

column-rank = Place
column-name = Name
column-school-number = School number
column-points = Points
column-games = Games
column-buchholz-cut-1 = Buchholz cut 1
column-buchholz = Buchholz
column-sonneborn-berger = Sonneborn-Berger
column-board = Board
column-first = Starts
column-second = Moves second
column-result = Result
column-rating = Rating
column-solved = Puzzles solved
column-puzzle-rating = Puzzle rating
column-missed = Puzzles missed

## Tournaments

tournaments = Tournaments
no-tournaments = Run a Swiss, a round robin or a knockout on wooden boards, on this screen, or on both. Every change is saved at once, so a tournament can go on next week.
new-tournament = New tournament
open-tournament = Open a tournament’s file
ask-unlist = Take it off this list? Its file stays where it is.
tournament-waiting = Its file cannot be reached, and changes are waiting for it
ask-drop-changes = Take it off this list, and lose the changes that are not saved yet?
tournament-over = Finished
tournament-not-begun = Not begun
tournament-name = The tournament’s name
who-enters = Which classes play?
pupils-entered = Players: { $count }. Next you can mark who is away.
system = Pairing
swiss-means = A few rounds, in which players with equal points meet. Nobody is knocked out.
round-robin-means = Everybody plays everybody once.
rounds = Rounds: { $count }
round-minutes = Minutes for a round: { $count }
who-is-here = Who is here?
roll-call-how = Tap whoever is away.
round-how = The upper name starts. Tap the winner, or ½ for a draw. Tap again to clear it.
pairing-outdated = Somebody has come or gone. Pair again: only their boards change.
sitting-out = Sitting out: { $names }
play-on-screen = Play this board on the screen
back-to-round = Tournament
pair-round = Pair round { $number }
results-missing = Results to come: { $count }
pair-again = Pair again
ask-pair-again = Pair this round again? The boards may change.
earlier-round = Round before
later-round = Next round
pairings = Pairings
print = Print
start-countdown = Start the countdown
pause-countdown = Pause the countdown
reset-countdown = Reset the countdown
entrants = Players
entrants-how = Tap a name for away or back, and the door for somebody who has left for good. Then Pair again mends the present round.
is-away = Away
has-left = Has left
add-latecomer = Add a latecomer
latecomers-more = And { $count } more. Type a name to find them.
end-tournament = End it now
ask-end-tournament = End the tournament with the rounds played so far?
reopen-tournament = Go on with the tournament
podium = Podium
points = Points: { $points }
swiss = Swiss
round-robin = Round robin
tournament-usual-name = { $game } tournament
tournament-summary = { $system } · players: { $players } · rounds: { $rounds }
round-of = Round { $number } of { $total }
bye = Sits out this round
standings = Standings
standings-during = Standings during round { $number }
standings-after = Standings after round { $number }
standings-final = Final standings
knockout = Knockout
knockout-means = Whoever loses is out. The highest ratings meet last. Two players are enough for a match.
best-of = { $count ->
    [1] One game
   *[other] Best of { $count }
}
decider-means = If the score is level, there is one more game. Whoever starts that one has to win it.
decider-how = The upper name starts, and has to win: a draw counts for the lower name.
bracket = Bracket
stage = { $players ->
    [2] Final
    [4] Semi-finals
    [8] Quarter-finals
   *[other] Last { $players }
}
stage-game = { $stage }: game { $number } of { $length }
stage-decider = { $stage }: decider
stage-winner = Winner
pair-first-games = Pair the first games
pair-next-games = Pair the next games
play-final = Play a final
finalists = The first { $count }
final-too-early = This tournament is not over yet, so these places may still change.
final-cuts-tie = These share a place with the last finalist, but stay out: { $names }. You can take more players, or mark whoever is to stay out as having left.
tournament-final-name = { $name }: finals
entrants-how-knockout = Whoever is away at the first pairing is left out of the bracket. After that, press their board’s number and give a forfeit.
class-against-class = Class against class: a Swiss keeps classmates apart where it can
teams-differ = A class’s points are its pupils’ sum, so the larger class has the advantage.
column-team = Team
column-round = Round { $number }
team-points = { $rank }. { $name } (points: { $points })
turnout-bye = bye
lead-has-played = Above { $name }, who has not played a game.
lead-buchholz-cut-1 = Above { $name }: had stronger opponents.
lead-buchholz = Above { $name }: had slightly stronger opponents.
lead-sonneborn-berger = Above { $name }: scored against stronger players.
lead-direct-games = Above { $name }: did better among those who are level.
lead-unplayed-rounds = Above { $name } by how rounds without a game count.
lead-shared = Level with { $name } in every way.
board-more = Forfeit or swap
board-number = Board { $number }
did-not-come = { $name } did not come
nobody-came = Neither came
forfeit-means = Whoever came wins by forfeit. It gives the point, but counts as no game.
swap = Swap { $name }
swap-with = Who changes places with { $name }?
ask-swap-anyway = This breaks a rule. Swap them anyway?
breach-rematch = { $one } and { $two } have met before.
breach-classmates = { $one } and { $two } are classmates.
breach-second-bye = { $one } has sat out before.
breach-imbalance = { $one } would start too often, or too seldom.
history = History
history-how = The latest change is at the top. Undo takes them back one at a time.
history-empty = Nothing has been changed yet.
undo-change = Undo the last change
change-undone = Undone: { $change }
change-pair = { $one } – { $two }
change-result = { $pair }  { $new }
change-cleared = { $pair }  { $old } was cleared
change-corrected = { $pair }  { $new } in place of { $old }
change-present = { $one } is back
change-away = { $one } is away
change-left = { $one } has left
change-entered = { $one } was added
change-swapped = { $one } and { $two } changed places
change-paired = Round { $number } was paired
change-paired-again = The round was paired again
change-rounds = { $new } rounds in place of { $old }
change-ended = The tournament was ended
change-reopened = The tournament was opened again

## On paper

side-white = White
side-black = Black
diagram-cannon = { $name } to move, and may now ride the cannon
diagram-horse = { $name } to move, and may now take a wall with the horse
diagram-spent = Used up: { $figures }
diagram-none-spent = Used up: none
diagram-cannons = cannon
diagram-horses = horse
diagram-on-cannon = On a cannon
diagram-on-horse = On a horse
task-best-move = Find the best move.
worksheet-title = Puzzles
worksheet-task = No. { $number }: { $task }
worksheet-name = Name
worksheet-answer = Answer:
worksheet-answers = Answers
worksheet-too-few = { $wanted } puzzles were asked for, but only { $available } fit this choice
worksheet-no-game = there are no puzzles for { $id }; the games with puzzles are eyvan and surakarta
worksheet-no-kind = this game has no puzzles of the kind { $kind }; its kinds are { $kinds }
answers-note = The other side’s replies are in brackets. A plus joins the moves of one turn. After the first move there may be other ways.
answer-others = Also right as a first move: { $moves }
answer-deed = { $what ->
    [castle] move the castle to { $to }
    [ride] ride the cannon to { $to }
    [long] build the long wall that is drawn hollow
    [short] build the short wall that is drawn hollow
    [take] take the crossed wall
    [hand] take a wall from the other’s rack
    [pass] pass
    [step] move the stone from { $from } to { $to }
   *[capture] go round the loop from { $from } and take { $to }
}
answer-first = Answer: { $deed }
answer-then = , then { $deed }
answer-reply = {" "}(they might { $deed })
easy-how-eyvan = Draw your answer on the board: an arrow for a move, a thick line for a new wall, a cross on a wall that you take.
easy-how-surakarta = Draw your answer on the board: follow the stone’s way with your pencil. The plain line and the double line are two separate tracks.
easy-key-how = The solver’s moves are black, and the other side’s are grey. After the first move there may be other ways.
easy-key-first-move = The first move is drawn. After it there may be other ways.
taught-all = Every lesson has been taught
taught-up-to = Taught up to lesson { $count }: { $title }
answer-proved = { $move } (the computer has proved that it wins)
answer-unproved = { $move } (the computer’s choice, not proved)
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
key-white-goal = White’s goal
key-black-goal = Black’s goal
notation-eyvan = For a castle’s move, write its new square: e5. A long wall lies above e3 and f3 (e3h), or to the right of e3 and e4 (e3v). Add s for a short wall at e3 alone (e3hs), and put x in front when the horse takes a wall (xe3h).
notation-surakarta = Write a step as b2-b3, and a capture as b2xe5. The plain line and the double line are two separate tracks.
paper-notation = Writing moves down
paper-stones-start = Each player’s stones fill the two rows nearest to them.
paper-white-starts = White moves first.
paper-rule-goal-text = Be the first to bring your castle to a gate with a dot of your colour.
paper-rule-eyvan-house-text = With no move at all, you pass. The same position for the third time is a draw.
paper-rule-capture-text = Slide along the plain track or the double one, straight on at every crossing, round at least one loop. If the first stone that you meet is the other player’s, take its place. Any other stone on the way blocks you. You never have to capture.
cut-out-board = The board. White sits at row 1.
cut-out-pieces = The pieces. Print both pages at the same size, glue them to card, and cut the pieces out.
certificates = Certificates
certificate-merit = Certificate of Merit
certificate-taking-part = Certificate of Participation
certificate-place = { $place ->
    [1] won first place
    [2] won second place
   *[other] won third place
}
certificate-took-part = took part in the tournament
certificate-score = { $games ->
    [1] One game of { $game }
   *[other] { $games } games of { $game }
}
certificate-date = Date
certificate-teacher = Teacher
certificate-head = Head teacher
letterhead = School and signatures
school-name = The school’s name
teacher-name = The teacher’s name
head-name = The head teacher’s name
letterhead-kept = The names are kept for the next time.
date-example = Write the date as in { $date }.

## The teacher’s classes

teacher = Teacher
classes = Classes
no-classes = A class is a group of players. Type or paste your pupils’ names, or open the school’s list. Then see how they are getting on, and run a tournament.
new-class = New class
class-name = The class’s name, such as 5-A
class-unnamed = Class { $number }
class-table = Class
pupil-count = { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
}
add-pupils = Add pupils
open-list = Open a list
names-hint = One name on each line
names-read = Names read: { $count }
names-preview-hint = The names show here before they are added. A list may be text, CSV or an Excel file, with its titles and numbers.
list-how = Tap a column or a row to take it in or leave it out. A flag begins a class.
list-mark-names = No names were found. Tap the top of their column, and any row that is a pupil.
list-check-columns = It is unclear which columns hold the name. Check the marked ones, and tap to change them.
list-choose = This list holds { $count } classes. Choose those that you want.
list-class-known = A class of this name is here already. Unless you add to it, a second one is made.
surname-first = The list has the surname first
choose-classes = Which classes?
all-classes = All
one-class = Make one class of them
join-known-class = Add to the class of that name that is here already
all-namesakes = Names that are here already ({ $count }) are the same people
last-list = Bring back the last list
column-is-name = Name
column-is-number = No.
class-begins = A class begins here
add-them = Add { $count }
namesake-new = A new player of this name
namesake-player = The player who is here already
namesake-in-this-class = Is in this class already
namesake-in-class = The same pupil as in { $class }
rename-class = Rename the class
delete-class = Delete the class
ask-delete-class = Delete the class { $name }?
delete-pupils-too = Delete its pupils too
keep-pupils-note = Its pupils stay as players, with all that they have done.
delete-pupils-note = They go to the bin with their lessons, ratings and games, unless they are in another class too.
lessons-finished = Lessons done
play-as-pupil = Play as this pupil
remove-pupil = Take out of the class
ask-remove-pupil = Take { $name } out of the class?
remove-pupil-note = They stay among the players, with all their progress. To bring them back, add their name to a class and choose the player who is here already.
rename-pupil = Rename
pupil-name = The pupil’s name
move-pupil = Move to another class
move-pupil-to = Which class does { $name } move to?
no-other-class = There is no other class yet.
erase-pupil = Erase for good
erase-instead = Erase for good instead…
ask-erase = Erase { $name } for good?
erase-note = This skips the bin. The name and the school number go from every file here, and the games stand under no name. Backups and other computers still have them.
erase-sure = I know that it cannot be undone
erased = Erased. Backups and other computers still have the name.
list-leavers = Of { $class }, not on this list: { $names }
in-no-class = Others
games-on-wood = Of these, on wooden boards: { $count }
work = Set work
work-of = { $class }: set work
choose-work = Choose work
set-work = Set it ({ $count })
no-work = Choose lessons, puzzles and an animal. They become each pupil’s next step, and this page shows who has done what.
work-animal = A game against an animal
work-puzzles-how = Each press adds one that suits the chosen lessons.
work-no-puzzle = No further puzzle of that grade can be solved with these lessons. Choose a later lesson too.
work-puzzle-number = A puzzle’s number
add-puzzle = Add
work-chosen = In this order
work-chosen-how = Tap one to take it out. There may be { $most }.
clear-work = Take all out
work-game = Game: { $name }
work-done = { $done } of { $total } done
work-other-class = has other work
work-alone = no help
work-helped = with help
work-hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
work-wrong = { $count } wrong
work-won = won
work-drawn = drew
work-lost = lost
next-assignment = From your teacher: { $game }
keeping = Lock and backups
pin-heading = A lock
pin-about = A PIN guards results, pairings, deleting, renaming and these pages. It keeps out children, but not somebody who can open the game’s files.
set-pin = Set a PIN
change-pin = Change the PIN
remove-pin = Remove the PIN
lock = Lock now
unlock = Unlock
pin-ask = Enter the PIN
pin-why = This is for a teacher or a parent. If the PIN is forgotten, the teachers’ manual says what to do.
pin-wrong = That is not the PIN.
pin-wait = That is not the PIN. Wait half a minute before the next try.
pin-new = Choose a PIN
pin-length = It has 4 to 8 digits.
pin-again = Enter it once more
pin-differs = The two were not the same. Begin again.
pin-reset = If you forget it, delete the file pin.ron from the game’s folder.
delete-digit = Delete a digit
enter-pin = OK
notice-pin-unsaved = The PIN could not be saved yet. Eyvan keeps trying.
notice-pin-unread = The PIN could not be read.
bin = The bin
bin-about = What is deleted stays here for { $days } days.
bin-empty = It is empty. What is deleted stays here for { $days } days.
bin-days-left = Days left: { $days }
put-back = Put back
backups = Backups
backups-about = A backup takes progress to another computer. Merging one adds what is new, and takes nothing away. A class’s page has the buttons for one class or one pupil.
back-up = Back up everything
back-up-class = Back up
back-up-pupil = Back up
backup-file = eyvan-backup
backup-file-class = eyvan-class
backup-file-pupil = eyvan-pupil
merge-backup = Merge a backup
merge-heading = What this backup adds
merge = Merge
merge-nothing = Nothing in it is new here.
merge-classes = Classes, new or changed ({ $count }): { $names }
merge-new-players = New players ({ $count }): { $names }
merge-advanced = Players with something new ({ $count }): { $names }
merge-exercises = Lessons and puzzles done: { $count }
merge-results = Results, counted for each player: { $count }
merge-work = Work that a teacher has set
merge-games = Saved games: { $count }
merge-studies = Studies: { $count }
merge-tournaments = Tournaments: { $count }
merge-rules = Rules files: { $count }
merge-themes = Themes and their files: { $count }
merge-settings = The settings, from the next start
merge-twins = Changed on both sides, and so kept twice: { $count }
merge-namesakes = Made apart from a player of the same name here, and so kept apart ({ $count }): { $names }
merge-erased-here = Erased pupils who stay out: { $count }
merge-erased-there = Erased on the other computer, but still here ({ $count }): { $names }
bring-erased-back = Bring the erased pupils back
backup-is-none = this is not a backup made by Eyvan, or it is cut short
backup-damaged = the backup is damaged
backup-too-large = too large: a backup holds at most { $files } files and { $total } MB, and { $each } MB in one file
backup-stranger = no backup holds a file of this name; take it out of the zip
backup-unsound-fact = a line has an impossible time, or names a file outside the games folder
backup-no-such-player = no player is called { $name }
backup-no-such-class = no class is called { $name }
backup-several-classes = several classes are called { $name }; rename one
notice-working = One moment…
notice-merged = Done. It is all here now.
notice-not-merged = Not all of it could be added. Nothing is lost, and you can try again.
notice-backup-partial = The backup is saved, but lacks what could not be read.
shared-folder = One folder for a computer lab
shared-folder-about = Choose the same folder of the school’s network on every computer. They then have the same players, classes and tournaments.
choose-shared-folder = Choose the folder
stop-sharing = Stop sharing
ask-share-folder = Keep the players in this folder?
take-players-there = Add this computer’s players and games to it
notice-start-again = Close Eyvan and start it again, for the change of folder to hold.
notice-not-shared = The shared folder is not in use, since its choice could not be read.
export-csv = Save as CSV
export-turkish-csv = For Turkish Excel

## The teacher’s pages to print

paper = Pages to print
worksheet = A worksheet of puzzles
grade-any = Mixed
kind-any = Every kind
worksheet-count = Puzzles: { $count } of { $available }
print-worksheet = Make the PDF, with answers
board-and-rules = A board and the rules
print-board = Board and pieces to cut out
print-rules = The rules on one page
own-positions = Your own positions
own-positions-how = Save a position in the editor, and it is listed here. Its comment or name is the task, and the moves that you enter are the answer.
print-positions = Make the PDF ({ $count } chosen)
