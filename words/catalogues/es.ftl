### Spider in Spanish (español), for Spain and Latin America, with tú. Model-written, and unchecked by a native speaker.
###
### suit palo · rank valor · column columna · stock mazo · to deal repartir · deal (a row) reparto · deal (a shuffle) mano
### game partida · move jugada · run escalera · sequence secuencia · face down boca abajo · turn up destapar
### pick up seleccionar · Draw Pile montón · Free Column columna libre · table mesa · felt tapete · line variante
### coach tutor · solver solucionador · coached con tutor · assisted asistida · hint pista · undo deshacer
### review revisión · record registro · layout disposición · best score récord · puzzle acertijo · challenge reto
### match duelo · rated puntuable · unrated amistoso · tournament torneo · chips fichas · referee árbitro · streak racha
### Classic Clásico · Timed Contrarreloj
###
### Forms: "definite" gives a card its article, and "bare" takes a column's away.

language-name = Español

## Cards, games, and ways to join things

noun-sentence = { CAPITAL($clause) }.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } o { $rest }
noun-thousands-separator = { "." }

noun-rank =
    { $form ->
        [definite]
            { $rank ->
                [1] el as
                [11] la jota
                [12] la reina
                [13] el rey
               *[other] el { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [11] jota
                [12] reina
                [13] rey
               *[other] { $rank }
            }
    }
noun-suits =
    { $suits ->
        [one] { $suits } palo
       *[other] { $suits } palos
    }
noun-spades = picas
noun-hearts = corazones
noun-clubs = tréboles
noun-diamonds = diamantes

noun-card =
    { $form ->
        [definite] { FORM($rank, $form) } de { $suit }
       *[plain] { $rank } de { $suit }
    }

noun-classic = Clásico
noun-timed = Contrarreloj

noun-variant = { $mode }, { $suits }

## Buttons, headings and figures at the table

label-spider = Solitario Spider
label-table = Mesa
label-controls = Controles
label-assisted = Asistida
label-coached = Con tutor
label-no-undo = Sin deshacer
label-stock =
    { $deals_left ->
        [one] Mazo, queda { $deals_left }
       *[other] Mazo, quedan { $deals_left }
    }
label-draw-pile = Montón { $pile }
label-draw-pile-showing = Montón { $pile }, { $card }
label-draw-pile-dealt = Montón { $pile }, repartido
label-spread = Desplegar
label-free-column =
    Libre
    −100
    al usar
label-free-column-spent =
    Libre
    y gratis

label-daily = Del día, { $suits }
label-pasted = Práctica, { $suits }
label-refereed-game = Partida arbitrada
label-lesson = Lección { $number } de { $all }
label-puzzles = Acertijos

label-deal = Repartir
label-deal-grade = Mano
label-hint = Pista
label-undo = Deshacer
label-redo = Rehacer
label-coach = Tutor
label-ask-the-coach = Preguntar al tutor
label-more-help = Más ayuda
label-menu = Menú
label-new-game = Nueva partida
label-restart = Repetir esta mano
label-large-cards = Cartas grandes
label-new-game-in-short = Nueva
label-restart-in-short = Repetir
label-other-line-in-short = Otra
label-large-cards-in-short = Grandes
label-pause = Pausa
label-end = Terminar
label-go = Empezar
label-resume = Reanudar
label-practise-untimed = Practicar sin reloj
label-keep-playing = Seguir jugando
label-end-game = Terminar partida
label-give-up = Rendirme
label-play-another = Jugar otra
label-review = Revisar
label-watch-solution = Ver la solución
label-where-was-it-lost = ¿Dónde se perdió?
label-what-went-wrong = ¿Qué falló?
label-play-on = Continuar
label-play-on-from-here = Continuar desde aquí
label-skip = Saltar
label-learn = Aprender jugando
label-again = Otra vez
label-next = Seguir
label-daily-results = Resultados del día
label-see-how-you-did = Ver cómo te fue
label-first = Inicio
label-back = Atrás
label-play = Jugar
label-play-back = Ver
label-step = Avanzar
label-last = Final
label-other-line = Otra variante
label-close = Cerrar
label-cancel = Cancelar
label-go-ahead = Pedir ayuda
label-resume-it = Reanudarla
label-get-them-back = Recuperar partidas
label-take-me-back = Retroceder
label-show-the-move = Ver la jugada
label-take-it-back = Volver atrás
label-collect-points = Cobrar los puntos
label-finish-game = Completar la partida
label-add-them = Añadir a mi cuenta
label-keep-them = Conservarlas
label-not-mine = No fui yo
label-show-the-plan = Ver el plan
label-show-mistake = Ver el error
label-next-mistake = Siguiente error
label-to-the-end = Ir al final
label-better-plan = Un plan mejor
label-try-again = Reintentar
label-give-up-for-hindsight = Rendirme y consultar al solucionador
label-back-to-review = Volver a la revisión
label-carry-on = Proseguir
label-show = Mostrar
label-this-line =
    { $moves ->
        [one] La de esta mesa: { $moves } jugada, puntuación { $score }
       *[other] La de esta mesa: { $moves } jugadas, puntuación { $score }
    }
label-the-other-line =
    { $moves ->
        [one] La otra: { $moves } jugada, puntuación { $score }
       *[other] La otra: { $moves } jugadas, puntuación { $score }
    }

label-timed-spider = Spider Contrarreloj
label-ready = ¿Empezamos?
label-paused = En pausa
label-ending = Terminando…
label-ask-to-end = ¿Terminar la partida?
label-ask-to-give-up = ¿Quieres rendirte?
label-ask-the-solver = ¿Preguntar al solucionador?
label-ask-to-lose-rank = ¿Renunciar a tu puesto?
label-ask-to-adopt = ¿Jugaste aquí como invitado?
label-ask-to-keep = ¿Son tuyas estas partidas?
label-two-ways = Esta partida tiene dos variantes
label-won = ¡Ganaste!
label-new-best = ¡Nuevo récord!
label-cleared = ¡Mesa despejada!
label-called-off = Partida anulada
label-challenge-a-friend = Retar a un amigo
label-compare-results = Comparar resultados
label-take-a-look = Ver
label-install = Instalar la app
label-par = Par, a { $seconds } s por jugada
label-back-to-compete = Volver a Competir
label-time-up = Se acabó el tiempo
label-ended = Partida terminada
label-gave-up = Te rendiste

label-score = Puntos
label-moves = Jugadas
label-done = Hechas
label-deals-left = Repartos
label-time = Tiempo
label-time-left = Quedan
label-untimed = Sin reloj
label-time-played = Tiempo jugado
label-cards-turned-up = Cartas destapadas ({ $cards })
label-sequences = Secuencias ({ $sequences })
label-time-bonus = Bono de tiempo
label-free-column-bonus = Bono de columna libre
label-games-won = Victorias
label-win-rate = % ganadas
label-streak = Racha
label-coach-win-rate = % del tutor
label-chance = Prob.
label-unseen = Ocultas

label-gain = +{ $points }
label-percent = { $percent } %
label-easy = Fácil
label-medium = Media
label-hard = Difícil
label-expert = Experta
label-won-in =
    { $moves ->
        [one] ganó en { $moves } jugada
       *[other] ganó en { $moves } jugadas
    }
label-not-won = no la ganó

## Notices at the table, and the texts of its panels

table-title = Mano { $seed } · { $game } · Solitario Spider
table-title-pasted = Mano pegada · { $game } · Solitario Spider

table-goal = Forma escaleras de un mismo palo, del rey al as, para despejar la mesa.
table-no-place-for = No hay lugar para { FORM($run, "definite") }.
table-picked-up-stuck = Seleccionaste { FORM($run, "definite") }. No hay destino posible.
table-picked-up = Seleccionaste { FORM($run, "definite") }. Puedes mover a { $places }.
table-only-free-column = Solo cabe en la columna libre.
table-nothing-to-redo = No hay nada que rehacer.
table-suggestion = { CAPITAL($action) }: { $why }.
table-costs-bonus = Cuesta el bono de 100 puntos.
table-no-legal-move = No quedan jugadas posibles.
table-no-useful-move = No quedan jugadas útiles.
table-more-to-find = Aquí aún hay más por descubrir.
table-time-to-deal = Toca repartir.
table-only-tidying = Solo falta ordenar.
table-ending-pays =
    { $points ->
        [one] Terminar ahora te da { $points } punto.
       *[other] Terminar ahora te da { $points } puntos.
    }

table-restarted = De vuelta al principio.
table-left-as-a-loss = La partida que dejaste cuenta como perdida por ahora.
table-set-aside = Tu partida en curso queda en espera.
table-unfinished = Tienes una partida sin terminar: { $game }.
table-played-before = Ya has jugado esta mano.
table-played-another-since = Después jugaste otra partida: { $game }.
table-no-other-game = No hay otra partida reciente a la que volver.
table-not-in-this-browser = Esa partida no está en este navegador.
table-fetching-game = Buscando esa partida en tu cuenta…
table-game-unreadable = Ahora no se puede leer esa partida guardada en el navegador. Inténtalo de nuevo.
table-bad-link = Ese enlace no funciona: { $cause }. Aquí tienes otra mano.
table-playing-as-guest = Tu sesión terminó, así que juegas como invitado.

table-thinking = Pensando…
table-solver-unavailable = No se pudo iniciar el solucionador. Comprueba tu conexión e inténtalo de nuevo.
table-coach-sees-nothing = El tutor no ve jugadas útiles.
table-not-in-no-undo-game = Esta partida es sin deshacer: no tiene Deshacer, tutor ni solucionador.
table-can-win = Desde aquí puedes ganar.
table-marks-the-deal = Si ves cómo, tus próximas victorias en esta mano serán asistidas.
table-no-win-from-here = Desde aquí no se puede ganar.
table-could-not-tell = El solucionador no lo sabe.
table-no-win-in-deal = El solucionador no encontró cómo ganar esta mano, ni siquiera desde el inicio.
table-beyond-undo =
    { $moves ->
        [one] La última opción conocida de ganar fue hace { $moves } jugada, y no se puede deshacer tanto.
       *[other] La última opción conocida de ganar fue hace { $moves } jugadas, y no se puede deshacer tanto.
    }
table-asked-after-giving-up = Te rendiste en esta partida. Elige Continuar para seguir jugándola.
table-asked-after-the-end = Esta partida terminó. Su solución está en la revisión.
table-nothing-to-look-back-on = Aún no hay jugadas que analizar.

table-review = Revisión.
table-solver-scores = El solucionador logra { $score }.
table-solver-scores-before-bonus = El solucionador logra { $score }, sin reloj.
table-solver-has-no-win = El solucionador no encontró cómo ganar esta mano.
table-solution = La solución.
table-playing-on-assisted = Tu partida sigue desde aquí, como asistida.
table-playing-on-for-practice = Esto es práctica y no contará en tus estadísticas.
table-step-of = Paso { $step } de { $last }
table-this-is-a-review = Esto es una revisión. Ciérrala para jugar.
table-nothing-to-review = Aún no hay jugadas que revisar.
table-clock-bars-review = Una partida contrarreloj solo se puede revisar cuando termina.

table-link-copied = Enlace copiado.
table-copy-this-link = Copia la dirección de esta página: { $link }
table-pasted-has-no-link = Una mano pegada no tiene enlace. Copia su registro.
table-record-copied = Registro copiado.
table-record-selected = El registro está seleccionado: cópialo.
table-record-opened = Registro abierto. No contará en tus estadísticas.
table-record-opened-and-set-aside = Registro abierto, como práctica. Tu partida queda en espera.

table-before-timed = Diez minutos, seis secuencias. Verás las cartas cuando arranque el reloj.
table-clock-stopped = El reloj está parado y las cartas, ocultas.
table-ending-is-final = Te quedas con los puntos que llevas y no podrás reanudarla.
table-giving-up-is-final = Contará como perdida para siempre.
table-review-needs-an-end = La revisión usa las cartas ocultas, así que antes la partida debe acabar en derrota.
table-help-costs-rank = Con esta ayuda, tu resultado en esta mano no se clasificará.
table-solver-assists = Ve las cartas ocultas, así que una victoria ya no contaría como tuya.
table-two-ways = Elige con cuál seguir.
table-played-on-phone = Desde un teléfono
table-played-on-tablet = Desde una tableta
table-played-on-computer = Desde una computadora
table-last-played = Última jugada
table-pasted-counts-nowhere = La práctica no cuenta en tus estadísticas.
table-before-fresh-start = Esta partida es de antes de que pusieras a cero tus estadísticas.
table-assisted-counts-apart = Una victoria asistida se cuenta aparte.
table-assisted-sets-no-best = Cuenta como derrota. Una partida asistida no marca récord.
table-no-moves-count-nowhere = Una partida sin jugadas no cuenta en tus estadísticas.
table-counts-as-a-loss = Cuenta como derrota.
table-stays-a-loss = Sigue contando como derrota: te rendiste, o la dejaste y luego la terminaste con ayuda.
table-untimed-sets-no-best = Una partida sin reloj no marca récord.
table-no-points = Esta vez no hay puntos.
table-first-best = { $score } es tu primer récord en { $game }.
table-new-best = Nuevo récord en { $game }. El anterior era { $was }.
table-equals-best = Igualas tu récord en { $game }.
table-best-is = Tu récord en { $game }: { $best }.
table-looking-back = Buscando dónde se perdió…
table-winnable-to-the-end = Donde lo dejaste aún se podía ganar.
table-winnable-at-start = Desde el principio se podía ganar.
table-winnable-until = Tras la jugada { $number } aún se podía ganar.

table-left-the-daily = Solo la partida diaria que dejaste puede clasificar.

table-why-leads-to-win = lleva a la victoria
table-why-finishes-sequence = completa una secuencia
table-why-builds-in-suit = une cartas del mismo palo
table-why-turns-up-card = destapa una carta
table-why-empties-column = vacía una columna
table-why-opens-move = permite una jugada mejor
table-why-fills-gap = llena un hueco para poder repartir
table-why-new-cards = trae cartas nuevas

table-column-numbered =
    { $form ->
        [bare] columna { $number }
       *[plain] la columna { $number }
    }
table-column-free = la columna libre

table-run-unknown = una carta
table-run-long =
    { FORM($card, "definite") } y { $more } { $more ->
        [one] carta
       *[other] cartas
    } más

table-action-move = { FORM($run, "definite") }, de { $from } a { $to }
table-action-deal = repartir del mazo
table-action-draw = repartir el montón { $pile }
table-action-undo = deshacer
table-action-restart = reiniciar

## The coach

coach-wins = gana la partida
coach-both = { $first } y { $second }
coach-to-win = { $does }, de camino a la victoria
coach-to-finish-sequence = { $does }, para luego completar una secuencia
coach-to-turn-up-card = { $does }, para luego destapar una carta
coach-to-prepare-deal = { $does } antes del próximo reparto
coach-to-empty-column = { $does }, para luego vaciar una columna
coach-to-tidy = { $does } para ordenar la mesa
coach-deals = trae cartas nuevas, a falta de una jugada mejor
coach-draws-to-fit = la carta visible del montón encaja donde cae
coach-draws-in-suit = la carta visible del montón encaja en su mismo palo
coach-looks-best = parece lo mejor
coach-aim =
    { $moves ->
        [one] { $moves } jugada para { $gains }
       *[other] { $moves } jugadas para { $gains }
    }
coach-deal-now = repartir, pues ninguna jugada parece mejor
coach-gains = { $first } y { $second }
coach-gain-win = ganar
coach-gain-sequence = completar una secuencia
coach-gain-card = destapar una carta
coach-gain-empty-column = vaciar una columna
coach-gain-keep-empty-column = conservar la columna vacía
coach-gain-suit = unir cartas del mismo palo
coach-gain-deal = preparar el reparto
coach-gain-tidy = ordenar la mesa

coach-finishes-sequence = completa una secuencia
coach-turns-up-card = destapa una carta
coach-empties-column = vacía una columna
coach-builds-in-suit = une cartas del mismo palo
coach-uses-free-column = usa la columna libre
coach-keeps-empty-column = conserva tu columna vacía
coach-fills-empty-column = ocupa una columna vacía
coach-uncovers =
    { $rank ->
        [1] libera un as
        [11] libera una jota
        [12] libera una reina
        [13] libera un rey
       *[other] libera un { $rank }
    }
coach-moves-run-aside = aparta una escalera

## What the table says to screen readers

speech-card-with-run = { $card }, escalera de { $run }
speech-card-covered = { $card }, carta cubierta
speech-face-down = Boca abajo
speech-lane-bonus-stands = { $column }, bono intacto
speech-lane-bonus-spent = { $column }, bono perdido
speech-column = { $column }: { $cards }.
speech-stretch = desde { FORM($first, "definite") } hasta { FORM($last, "definite") }
speech-draw-pile = Montón { $pile }, { $card }.
speech-standing =
    { $deals_left ->
        [one] Queda { $deals_left } reparto.
       *[other] Quedan { $deals_left } repartos.
    } Secuencias: { $done } de { $sequences }. Puntos: { $score }.
speech-bonus-stands = El bono de columna libre sigue intacto.
speech-bonus-spent = El bono de columna libre está perdido.
speech-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }

speech-moved = Moviste { $action }.
speech-undone = Jugada deshecha: { $action }.
speech-dealt =
    Reparto: { $cards }. { $left ->
        [0] No quedan repartos.
        [one] Queda { $left } reparto.
       *[other] Quedan { $left } repartos.
    }
speech-sequence-finished = Secuencia completada: { $done } de { $all }.
speech-turned-up = Se destapó { FORM($card, "definite") } en { $column }.
speech-emptied = { CAPITAL($column) } está vacía.
speech-score = Puntos: { $score }.
speech-step-of = Paso { $step } de { $last }.

speech-card-is-face-down = Esa carta está boca abajo.
speech-column-is-empty = Esa columna está vacía.
speech-cards-hidden = Las cartas están ocultas hasta que corra el reloj.
speech-put-back = Selección cancelada.
speech-took-back = Jugadas deshechas: { $moves }.
speech-clock-running = El reloj está en marcha.
speech-new-game = Nueva partida.
speech-dealt-again = Mano repetida.
speech-resumed = Partida reanudada.
speech-back-in-the-game = De vuelta en la partida.
speech-played-elsewhere = La partida ha continuado en otro lugar.

speech-counts-empty = { CAPITAL(FORM($column, "bare")) }, vacía
speech-counts-face-up = { CAPITAL(FORM($column, "bare")) }, { $up } boca arriba
speech-counts-both = { CAPITAL(FORM($column, "bare")) }, { $down } boca abajo, { $up } boca arriba
speech-counts-free-column = Columna libre

## Where the games are kept

saving-saved = Guardado
saving-saving = Guardando
saving-fetching = Descargando tus partidas
saving-offline = Sin conexión
saving-not-synced = Sin sincronizar

saving-storage-full = El almacenamiento está bloqueado o lleno, y este navegador no puede guardarlo todo. Puedes seguir jugando.
saving-damaged = No se pudo leer algo guardado en este navegador. Queda apartado, sin borrarse.
saving-older-games-unreadable = Ahora no se pueden leer las partidas antiguas de este navegador. Reintentando…
saving-session-ended = Tu sesión ha terminado. Tus partidas siguen en este navegador.
saving-account-deleted = Esta cuenta se eliminó, junto con sus partidas. Recarga para jugar como invitado.
saving-game-refused = El servidor rechazó una partida, que queda en este navegador. { $why }
saving-server-failed = { $why } Tus partidas están a salvo en este navegador.

saving-guest-games-found =
    Este navegador tiene { $games } { $games ->
        [one] partida jugada como invitado. Añadirla
       *[other] partidas jugadas como invitado. Añadirlas
    } a tu cuenta no se puede deshacer.
saving-guest-progress-found = Este navegador tiene acertijos, lecciones o cartas por resolver de un invitado.
saving-lost-account-found = Este navegador tiene las partidas de una cuenta que ya no existe en el sitio.

## Illegal moves

refusal-no-such-column = no existe la columna { $column }
refusal-same-column = las cartas ya están en esa columna
refusal-too-few-cards = la columna { $column } no tiene tantas cartas boca arriba
refusal-not-a-run = las cartas solo se mueven juntas si bajan de una en una y son del mismo palo
refusal-does-not-fit = { FORM($card, "definite") } no puede ir sobre { FORM($onto, "definite") }: necesita una carta de valor inmediatamente superior o una columna vacía
refusal-card-awaited = aún se está destapando una carta
refusal-empty-column = no puedes repartir si hay columnas vacías
refusal-nothing-to-deal = no quedan cartas por repartir
refusal-pile-needed = en Contrarreloj se reparte un montón, de d1 a d5
refusal-no-draw-piles = en Clásico no hay montones: reparte con d
refusal-no-such-pile = no existe el montón { $pile }
refusal-pile-used = el montón { $pile } ya se repartió
refusal-nothing-to-undo = no hay nada que deshacer
refusal-beyond-undo = solo se pueden deshacer 300 jugadas
refusal-undo-blocked = en Contrarreloj no se puede deshacer un reparto ni una secuencia completada
refusal-undo-refereed = en una partida arbitrada no se puede deshacer un reparto, una secuencia completada ni una carta destapada
refusal-no-restart = una partida contrarreloj no se puede reiniciar
refusal-won = la partida ya está ganada
refusal-ended = la partida ya terminó
refusal-no-clock = solo hay reloj en Contrarreloj
refusal-too-much-time = el reloj admite hasta 3600 segundos
refusal-too-many-actions = una partida admite hasta 100 000 acciones
refusal-other = eso no está permitido

## Impossible deals

deal-mode = el modo debe ser classic o timed
deal-classic-suits = el modo Clásico se juega con 1, 2 o 4 palos
deal-timed-suits = el modo Contrarreloj se juega con 1 o 2 palos
deal-seed = la semilla (seed) debe ser un número entero de 0 a 4294967295
deal-other = esa mano no es posible

## Notices in a refereed game

referee-no-help-when-refereed = En una partida arbitrada no hay pistas, tutor ni solucionador.
referee-end-this-game-first = Termina esta partida y luego empieza otra desde Competir.
referee-before-refereed = Tienes { $limit }. El reloj arranca cuando pulses Empezar o, si no, en un minuto como máximo.
referee-resumes-in = El reloj arrancará automáticamente en { $wait }.
referee-pause-on-its-way = El reloj corre hasta que el árbitro reciba la pausa.
referee-nothing-known-offline = La mesa volverá sola en cuanto haya conexión con el árbitro.
referee-end-on-its-way = La partida terminará y se puntuará en cuanto el árbitro reciba el aviso.
referee-not-started = La partida no ha empezado.
referee-paused = La partida está en pausa.
referee-no-pause-left = Ya usaste los 60 segundos de pausa.
referee-overtaken = Otra jugada llegó antes.
referee-too-long = Una partida arbitrada no admite más acciones.
referee-over = La partida ya terminó.
referee-illegal = El árbitro no permitió esa jugada.
referee-called-off = El torneo se eliminó, y con él terminó esta partida. Te devolvimos la inscripción.
referee-closed-by-referee = El árbitro cerró la partida con esta puntuación.
referee-waiting-for-referee = Esperando al árbitro, con el reloj en marcha…
referee-unreachable = No hay conexión con el árbitro y el reloj sigue en marcha. Reintentando…
referee-signed-out = Tu sesión se cerró y el reloj sigue en marcha. Inicia sesión para continuar.
referee-lost-account = Esta cuenta se eliminó, así que la partida no puede continuar.
referee-lost-game = El árbitro ya no reconoce esta partida. Recarga la página.

## The review of a game

review-graph = Tu probabilidad de ganar, jugada a jugada
review-at-start = Al inicio: { $chance } %
review-point = Tras la jugada { $moves }: { $chance } %
review-after-deal = Tras el reparto { $deal }: { $chance } %.
review-at-the-end = Al final: { $chance } %.

review-working-out-chances = Calculando tus probabilidades…
review-unavailable = No se pudo iniciar el tutor. Comprueba tu conexión e inténtalo de nuevo.
review-too-long =
    { $most ->
        [one] El tutor revisa partidas de hasta { $most } jugada.
       *[other] El tutor revisa partidas de hasta { $most } jugadas.
    }
review-played-well = Jugaste casi tan bien como el tutor.
review-too-short = Hay muy pocas jugadas para juzgar tu juego.
review-lost-some = Tu juego cedió parte de tu probabilidad.
review-lost-most = Tu juego cedió la mayor parte de tu probabilidad.

review-no-luck = Las cartas no salieron ni buenas ni malas.
review-good-luck = Las cartas te ayudaron.
review-bad-luck = Las cartas fueron en tu contra.
review-habit = La próxima vez, { $habit }.
review-habit-dealt-too-soon = haz todas las jugadas útiles antes de repartir
review-habit-missed-sequence = busca primero un palo que puedas completar
review-habit-spent-empty-column = ocupa una columna vacía solo si puedes vaciarla de nuevo
review-habit-missed-empty-column = busca primero cómo vaciar una columna
review-habit-missed-card = planea cómo destapar más cartas antes de mover
review-habit-missed-suit = une las cartas del mismo palo mientras puedas
review-habit-other = compara dos o tres planes antes de mover
review-ended-with-a-chance = La partida se detuvo cuando aún quedaba un { $chance } %.

review-mistake = La jugada { $number } bajó la probabilidad del { $before } % al { $after } %.
review-cards = Lo que salió llevó la probabilidad del { $before } % al { $after } %.
review-plan-ends = Aquí termina el plan.

review-flaw-dealt-too-soon = Quedaban cosas por hacer antes de repartir.
review-flaw-missed-sequence = Dejó escapar una secuencia completa.
review-flaw-spent-empty-column = Gastó una columna vacía que podías conservar.
review-flaw-missed-empty-column = Desaprovechó la ocasión de vaciar una columna.
review-flaw-missed-card = Bloqueó una carta que podías destapar.
review-flaw-missed-suit = Antes podías haber unido más cartas del mismo palo.
review-flaw-other = Deja una mesa que el tutor gana menos veces.
review-kind-dealt-too-soon = Repartir demasiado pronto
review-kind-missed-sequence = Dejar pasar una secuencia
review-kind-spent-empty-column = Gastar una columna vacía
review-kind-missed-empty-column = No vaciar una columna
review-kind-missed-card = No destapar una carta
review-kind-missed-suit = No unir el mismo palo
review-kind-other = Elegir un plan peor

## The lessons

lesson-this-is-a-lesson = Esto es una lección. Elige Jugar para empezar una partida.
lesson-follow-the-lesson = Eso está permitido, pero en esta lección haz la jugada resaltada.
lesson-is-done = Esta lección ya terminó.
lesson-heading = Aprende a jugar
lesson-lessons = Lecciones
lesson-move-onto = Pon { FORM($run, "definite") } sobre { FORM($onto, "definite") }.
lesson-move-to-free-column = Mueve { FORM($run, "definite") } a la columna libre.
lesson-move-to-gap = Mueve { FORM($run, "definite") } a una columna vacía.
lesson-deal = Pulsa Repartir.
lesson-draw = Reparte el montón { $pile }.
lesson-end = Pulsa Terminar y luego Terminar partida.
lesson-enter-does-it = Basta con pulsar Enter.

lesson-title-moving = Mover cartas
lesson-title-runs = Escaleras
lesson-title-empty-columns = Columnas vacías
lesson-title-dealing = Repartir
lesson-title-sequences = Completar una secuencia
lesson-title-two-suits = Dos palos
lesson-title-draw-piles = Los montones
lesson-title-free-column = La columna libre
lesson-title-ending = Cuándo terminar

lesson-moving-1 = Una carta puede ir sobre otra de valor inmediatamente superior. Tócala o arrástrala.
lesson-moving-2 = Se destapó la carta de debajo. Cada una te da más opciones.
lesson-moving-3 = ¡Muy bien! Destapar las cartas ocultas es tu primer objetivo en cada partida.
lesson-runs-1 = Las cartas de un mismo palo en orden descendente forman una escalera. Alarga esta.
lesson-runs-2 = Una escalera se mueve en bloque. Tómala por su carta más alta.
lesson-runs-3 = Cuanto más largas sean tus escaleras, más cartas moverás a la vez.
lesson-empty-columns-1 = Mueve la última carta de una columna y quedará vacía.
lesson-empty-columns-2 = Una columna vacía admite cualquier carta o escalera. Úsala para llegar a las cartas ocultas.
lesson-empty-columns-3 = Las columnas vacías son tu mejor recurso, así que intenta recuperarlas.
lesson-dealing-1 = Haz todas las jugadas útiles antes de repartir: el reparto cubre tus escaleras.
lesson-dealing-2 = Ya no queda nada útil. Un reparto pone una carta nueva en cada columna.
lesson-dealing-3 = Hay cinco repartos. Antes de cada uno, todas las columnas deben tener alguna carta.
lesson-sequences-1 = Una escalera del rey al as es una secuencia. A esta le falta poco.
lesson-sequences-2 = Una jugada más y estará completa.
lesson-sequences-3 = Las secuencias salen de la mesa. Completa ocho y habrás ganado. ¡Ya puedes jugar!
lesson-two-suits-1 = Con más palos, una carta puede ir igualmente sobre cualquier palo.
lesson-two-suits-2 = Pero los palos mezclados no se mueven juntos. Sigue el mismo palo siempre que puedas.
lesson-two-suits-3 = Estas son del mismo palo, así que se mueven como escalera.
lesson-two-suits-4 = Eso es todo sobre Clásico. Ahora viene Contrarreloj, donde el tiempo cuenta.
lesson-draw-piles-1 = En Contrarreloj tienes diez minutos y cinco montones para repartir en el orden que quieras.
lesson-draw-piles-2 = Cada montón muestra la carta que pondrá en la primera columna. Este reparto no se puede deshacer, así que mira antes.
lesson-free-column-1 = La columna libre, la última, admite cualquier carta o escalera, y ningún reparto la cubre. Toca la carta y luego la columna.
lesson-free-column-2 = Usarla, aunque sea una vez, cuesta el bono de 100 puntos. Después ya es gratis.
lesson-free-column-3 = Así que evítala, salvo que te haga ganar más de 100 puntos.
lesson-ending-1 = No queda nada útil. Con una secuencia hecha, el tiempo que sobra da puntos: no esperes.
lesson-ending-2 = Eso es todo. En una partida, Pista te muestra una jugada y Deshacer anula la última.

## The puzzles

puzzle-this-is-a-puzzle = Esto es un acertijo. Elige Mostrar para ver la solución o Jugar para empezar una partida.
puzzle-setting-out-puzzle = Colocando las cartas…
puzzle-unavailable = No se pudo cargar el acertijo. Comprueba tu conexión y elige Otra vez.
puzzle-no-deal-in-puzzle = Los acertijos se resuelven sin repartir.
puzzle-is-done = Este acertijo ya terminó.
puzzle-heading = Acertijos
puzzle-description = Tres acertijos de Solitario Spider al día, de uno o dos minutos cada uno.
puzzle-todays =
    { $level ->
        [0] Acertijo fácil de hoy
        [1] Acertijo intermedio de hoy
       *[other] Acertijo difícil de hoy
    }
puzzle-another =
    { $level ->
        [0] Acertijo { $number }, fácil
        [1] Acertijo { $number }, intermedio
       *[other] Acertijo { $number }, difícil
    }
puzzle-task =
    { $moves ->
        [one] { $goal } Se puede hacer en { $moves } jugada, sin repartir.
       *[other] { $goal } Se puede hacer en { $moves } jugadas, sin repartir.
    }
puzzle-solved =
    { $moves ->
        [one] ¡Resuelto en { $moves } jugada!
       *[other] ¡Resuelto en { $moves } jugadas!
    }
puzzle-all-of-todays-solved = ¡Resuelto! Ya tienes los tres de hoy. Elige Seguir si quieres más.
puzzle-solution-shown = Así se hace. Elige Otra vez para resolverlo tú.
puzzle-shown-does-not-count = Así se hace. Un acertijo ya mostrado no mantiene tu racha.

puzzle-goal-empty-column = Vacía una columna.
puzzle-goal-finish-sequence = Completa una secuencia.
puzzle-goal-turn-up = Destapa una carta y termina con una columna vacía.
puzzle-list = Acertijos y ejercicios de hoy
puzzle-listed-solved = { $name }, resuelto
drill-drills = Ejercicios
drill-number = Ejercicio { $number }
drill-heading = De tu propia partida
drill-description = Una posición en la que había una jugada mejor.
drill-goal = Busca la mejor forma de { $gains }.
drill-length =
    { $moves ->
        [one] Al tutor le basta { $moves } jugada.
       *[other] El tutor usa { $moves } jugadas.
    }
drill-solved = ¡Resuelto! Vale más o menos lo que el plan del tutor.
drill-failed = Sin resolver: tu jugada { $number } costó demasiado.
drill-is-over = Este intento terminó. Elige Otra vez para repetir.
drill-game-unfinished = Este ejercicio se abre cuando termine su partida.
drill-none = No hay ningún ejercicio en esta dirección.

## Challenges between friends

challenge-challenge-a-friend = Retar a un amigo
challenge-about-challenges = Envía el enlace de una mano que hayas jugado, con tu resultado a batir. Nadie necesita cuenta.
challenge-your-name = Tu nombre
challenge-name-hint = Lo verá quien tenga el enlace.
challenge-make = Crear el enlace
challenge-of-game = { $game }, { $score } puntos
challenge-now-ready = El enlace de tu reto está listo.
challenge-not-made = No se creó tu reto. { $why }
challenge-making = Creando tu enlace…
challenge-no-such-game = Un reto necesita una victoria en este navegador, o una partida contrarreloj con puntos.
challenge-will-send-later = No hay conexión con el servidor. Tu resultado está a salvo aquí y se enviará automáticamente.
challenge-will-keep-trying = No hay conexión con el servidor. Cuando la haya, el enlace se creará aquí o en la mesa.
challenge-needs-scripts = Tu partida está guardada en este navegador, y hace falta JavaScript para enviarla.

challenge-challenges-you = { $name } te reta al Spider
challenge-untitled = Un reto de Spider
challenge-terms = { $game }. La puntuación que debes superar es { $score }.
challenge-terms-unwon = { $game }. Quien te reta no la ganó. ¿Podrás tú?
challenge-score-coached = { $score } (con tutor)
challenge-score-assisted = { $score } (asistida)
challenge-score-untimed = { $score } (sin reloj)
challenge-score-retried = { $score } (reintento)
challenge-terms-of-rematch = { $game }. Marca tú la primera puntuación.
challenge-invite = ¿Puedes ganarme en esta mano de Spider? { $game }.
challenge-share = Enviar el enlace
challenge-expired = Este reto ha caducado
challenge-full = Este reto está lleno
challenge-play-anyway = Jugar la mano de todos modos
challenge-bad-link = Ese enlace no es de un reto. Puede que esté incompleto.

challenge-to-beat = Supera a { $name }: { $score }
challenge-to-beat-guest = Supera a un invitado: { $score }
challenge-any-win-beats = Cualquier victoria supera a { $name }
challenge-any-win-beats-guest = Cualquier victoria supera al invitado
challenge-nothing-to-beat = Reto: cuenta tu primer intento
challenge-not-your-entry = Solo cuenta tu primer intento, no este
challenge-beat-target = Supera el objetivo de { $target }.
challenge-equalled-target = Iguala el objetivo de { $target }.
challenge-missed-target = No supera el objetivo de { $target }.
challenge-beat-their-loss = Supera el objetivo, una partida no ganada.

challenge-results = Resultados del reto
challenge-sending = Buscando y enviando tu resultado…
challenge-play-first = Los resultados se ven cuando hayas jugado.
challenge-play = Jugar la mano
challenge-resume = Seguir tu partida
challenge-ready = Tu reto está listo
challenge-rematch-ready = Tu revancha está lista
challenge-they-are-told = Los demás se enterarán en su próxima visita. También puedes enviarles el enlace.
challenge-you-won = Ganaste el reto
challenge-you-lost = Perdiste el reto
challenge-drawn = El reto acabó en empate
challenge-place = Estás en el puesto { $place } de { $of }
challenge-unranked = Tu resultado aparece, pero no clasifica
challenge-open-until = { $game }. Abierto hasta el [].
challenge-closed = { $game }. Cerrado.
challenge-pass-it-on = Envíalo a un amigo o a un grupo. Sus resultados aparecerán aquí.
challenge-honour = Cuenta el primer intento de cada jugador. El servidor verifica todas las jugadas; lo demás es cuestión de honor.
challenge-give-your-name = Di quién eres, para que los demás sepan de quién es este resultado.
challenge-save-name = Guardar nombre
challenge-change-name = Cambiar tu nombre
challenge-sign-up-to-keep = Tus retos están ligados a este navegador. [Regístrate] para tenerlos en todos tus dispositivos.
challenge-a-guest = Un invitado
challenge-guest = [] (invitado)
challenge-result = Resultado
challenge-score = Puntos
challenge-moves = Jugadas
challenge-undos = Deshechas
challenge-time = Tiempo
challenge-help = Ayuda
challenge-tally = Balance
challenge-game = Partida
challenge-won = Ganada
challenge-not-won = No ganada
challenge-cleared = Despejada
challenge-ended = A los puntos
challenge-playing = Jugando
challenge-unaided = Ninguna
challenge-coached = Con tutor
challenge-assisted = Asistida
challenge-untimed = Sin reloj
challenge-retried = Reintento
challenge-leading =
    Vas ganando { $won }-{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
challenge-trailing =
    Vas perdiendo { $won }-{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
challenge-level =
    Igualados { $won }-{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
challenge-step-through = Ver paso a paso
challenge-ask-to-freeze = ¿Dar tu resultado por definitivo?
challenge-freezing-is-final = Cuando veas sus jugadas, seguir jugando ya no mejorará tu resultado.
challenge-show-their-moves = Ver sus jugadas
challenge-back-to-results = Volver a los resultados
challenge-rematch = Revancha con otra mano
challenge-play-rematch = Jugar la revancha
challenge-see-rematch = Ver la revancha
challenge-rematch-sent = [] ya jugó una revancha y te está esperando.

challenge-new-entry = { $name } tiene un resultado en tu reto
challenge-new-rematch = { $name } quiere la revancha.
challenge-listed =
    { $entries ->
        [one] { $game } · { $entries } resultado · []
       *[other] { $game } · { $entries } resultados · []
    }
challenge-unfinished = { $game } · Sin terminar
challenge-from = Un reto de { $name }
challenge-to-play = Un reto pendiente
challenge-yours = Tu reto
challenge-with-one = Un reto con []
challenge-with =
    { $others ->
        [one] Un reto con [] y { $others } persona más
       *[other] Un reto con [] y { $others } personas más
    }

## Every page

site-site-name = Solitario Spider
site-short-name = Spider
site-title = { $heading } · Solitario Spider
site-description = Solitario Spider Clásico y Contrarreloj, gratis en tu navegador y sin registrarte.
site-brand = Jugar al Spider
site-not-loaded = No se pudo cargar parte de esta página. Comprueba tu conexión y recárgala.
site-navigation = Sitio
site-puzzles = Acertijos
site-learn = Aprender
site-daily = Del día
site-compete = Competir
site-statistics = Estadísticas
site-rules = Reglas
site-account = Cuenta
site-sign-in = Entrar

site-no-such-page = Esa página no existe
site-nothing-here = No hay nada en esta dirección.
site-failed = Algo salió mal
site-back-to-compete = Volver a Competir
site-todays-deals = Las manos de hoy
site-play-new-deal = Jugar una mano nueva

site-copy-link = Copiar enlace
site-copied = Copiado.
site-copy-it-yourself = Este navegador no permite copiarlo. Selecciónalo y cópialo tú.

site-offline = No tienes conexión
site-needs-server = Esta página necesita el servidor. Los dos modos de juego, el solucionador, las reglas y tus estadísticas funcionan sin él.
site-play = Jugar

site-place = Puesto
site-player = Jugador
site-face-down = { $face_down } boca abajo
site-headway =
    { $sequences ->
        [one] { $sequences } secuencia, { $face_down } boca abajo
       *[other] { $sequences } secuencias, { $face_down } boca abajo
    }
site-more-rows = Ver { $rows } más
site-former-member = Un antiguo miembro
site-viewer = [] (tú)

## Dates

date-month = { CAPITAL($month) } de { $year }
date-month-name =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[other] diciembre
    }
date-short-month-name =
    { $number ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[other] dic
    }

date-day = { $day } de { $month } de { $year }

date-moment = { $day } { $month } { $year }, { $time } UTC

date-weekday =
    { $number ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[other] dom
    }

## The daily deal

daily-title = Mano del día, { $day }
daily-description = Una mano de Solitario Spider con solución por cada número de palos, la misma para todos.
daily-about-deals = Las mismas manos para todos, con solución comprobada. Llegan otras a medianoche, según tu hora local.
daily-play-suits = Jugar con { $suits }
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-no-such-day = Ese enlace no corresponde a ningún día
daily-how-to-write-a-day = La fecha se escribe con año, mes y día, como 2026-12-25.

daily-puzzles = Los tres acertijos de hoy
daily-about-puzzles = Cinco minutos. Resolverlos también mantiene tu racha.
daily-past-puzzles = Los tres acertijos de este día
daily-coach-wins = El tutor gana el { $percent } % de manos así
daily-not-kept = Las manos de este día necesitan conexión.
daily-offline = Las clasificaciones necesitan conexión. La partida de un miembro se enviará cuando la haya.

daily-leaderboards = Clasificaciones
daily-about-ranking = Clasifica el primer intento de cada miembro, salvo si la partida es con tutor o asistida. El servidor verifica todas las jugadas, pero lo demás es cuestión de honor: cualquiera puede pasarle una mano numerada a un solucionador.
daily-sign-up-to-rank = [Regístrate] para aparecer en la lista.
daily-leaderboard = Clasificación, { $suits }
daily-result = Resultado
daily-score = Puntos
daily-time = Tiempo
daily-won = Ganada
daily-not-won = No ganada
daily-playing = Jugando
daily-won-coached = Ganada, con tutor
daily-not-won-coached = No ganada, con tutor
daily-won-assisted = Ganada, asistida
daily-not-won-assisted = No ganada, asistida
daily-nobody-played = Nadie la ha jugado todavía.

## A player's record at the daily deals

record-your-record = Tu progreso
record-daily-streak =
    { $days ->
        [one] Racha diaria: { $days } día
       *[other] Racha diaria: { $days } días
    }
record-streaks =
    Racha: { $current } { $current ->
        [one] día
       *[other] días
    }. La mejor: { $best } { $best ->
        [one] día
       *[other] días
    }.
record-nothing-played = Aún no has jugado las manos de este día.
record-shared =
    Spider del día, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    Spider del día, { $date }
    { $results }
    Racha: { $streak } { $streak ->
        [one] día
       *[other] días
    }
    { $link }
record-share = Compartir resultado
record-deal-won = ★ Ganada
record-deal-begun = Empezada
record-puzzles-solved = ◆ Resueltos: mantienes tu racha.
record-day-won = , mano ganada
record-day-puzzled = , acertijos resueltos
record-legend = ★ mano ganada · ◆ acertijos resueltos
record-month =
    { $all ->
        [one] { CAPITAL($month) }: { $marked } de { $all } día
       *[other] { CAPITAL($month) }: { $marked } de { $all } días
    }
record-how-to-earn-a-trophy = Marca todos los días para el trofeo de plata, o gánalos todos para el de oro. Las manos pasadas también cuentan.
record-gold-trophy = Oro, { $month }
record-silver-trophy = Plata, { $month }
record-puzzles = Acertijos: ◆ resueltos
record-won =
    { $suits }: ★ ganada en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } intentos
    }{ $help ->
        [assisted] , asistida
        [coached] , con tutor
       *[other] { "" }
    }
record-not-won =
    { $suits }: aún sin ganar{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } intentos
    }{ $help ->
        [assisted] , asistida
        [coached] , con tutor
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = Se guardan en este navegador. [Regístrate] para tenerlas en todos tus dispositivos.
stats-needs-scripts = Las estadísticas necesitan JavaScript.
stats-nothing-played = Aquí verás tu porcentaje de victorias, tus rachas y tus mejores partidas.
stats-play-first-game = Jugar una partida
stats-unplayed = Modos que no has jugado

stats-counting-all = Se cuentan todas las partidas
stats-counting-since = Se cuenta desde el { $day }
stats-fresh-start = Borrón y cuenta nueva
stats-about-fresh-start = Empezar de cero reinicia las cifras y los gráficos. No se borra ninguna partida: el historial las conserva todas y puedes volver a contarlo todo cuando quieras.
stats-start-afresh = Empezar de cero
stats-started-afresh = Empezaste de cero el { $day }.
stats-count-everything = Volver a contarlo todo

stats-played = Partidas
stats-wins = Ganadas
stats-won = Ganada
stats-win-rate = % ganadas
stats-best-score = Récord
stats-average-score = Puntuación media
stats-against-par = Frente al par, de media
stats-par = Par { $par }
stats-refereed = Partidas arbitradas, { $suits }
stats-fewest-moves = Mín. de jugadas
stats-fastest-win = Mejor tiempo
stats-current-streak = Racha actual
stats-best-streak = Mejor racha
stats-wins-without-undo = Ganadas sin deshacer
stats-in-progress = En curso
stats-assisted-wins = Victorias asistidas
stats-coach-win-rate = % del tutor en partidas así
stats-progress = Progreso
stats-progress-in = Progreso: { $game }
stats-reviewing = Revisando tus partidas…
stats-chance-lost = Probabilidad perdida por errores
stats-chance-lost-in-each = La parte de tu probabilidad perdida en cada partida por errores grandes y pequeños. Menos es mejor.
stats-sequences-finished = Secuencias completadas, en total
stats-commonest-mistake = Error más común
stats-from-to = { $before } → { $latest }
stats-over-games =
    { $games ->
        [one] En { $games } partida sin ayuda.
       *[other] En { $games } partidas sin ayuda.
    }
stats-compared = Las { $games } partidas anteriores → tus últimas { $games }, sin ayuda.
stats-of = { $some } de { $all }

stats-results-over-time = Evolución de los resultados
stats-show = Mostrar
stats-all-games = Todas las partidas
stats-nothing-to-chart = Termina una partida y aparecerá aquí.
stats-trend-so-far = Hasta ahora, tu porcentaje de victorias es del { $latest } %.
stats-trend-lately =
    { $games ->
        [one] En la última partida, tu porcentaje de victorias es del { $latest } %.
       *[other] En las últimas { $games } partidas, tu porcentaje de victorias es del { $latest } %.
    }
stats-trend-range = Ha variado entre el { $low } % y el { $high } %.
stats-as-list = Ver como lista
stats-after = Tras la partida { $games }, { $day }
stats-scores = Puntuaciones
stats-chart =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    }, { $won } { $won ->
        [one] ganada
       *[other] ganadas
    }, del { $from } al { $to }. Cada barra representa { $games_per_bar } { $games_per_bar ->
        [one] partida
       *[other] partidas
    }: su altura es la puntuación, hasta { $top }, y las victorias aparecen rellenas.

stats-history = Historial
stats-no-games = Aún no hay partidas.
stats-range = { $first } a { $last } de { $all }
stats-newest = Más recientes
stats-newer = Posteriores
stats-older = Anteriores
stats-oldest = Más antiguas

stats-ended = Terminada
stats-left = Abandonada
stats-given-up = Te rendiste
stats-being-played = En juego
stats-unrated-match = Duelo amistoso
stats-rated-match = Duelo puntuable
stats-tournament = Torneo
stats-game = { $game }, mano { $seed }
stats-score =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
stats-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
stats-pasted = práctica
stats-daily = del día
stats-assisted = asistida
stats-coached = con tutor
stats-no-undo = sin deshacer
stats-untimed = sin reloj
stats-loss-until-won = la dejaste una vez: es derrota salvo que la ganes sin asistencia
stats-resume = Reanudar
stats-deal-again = Repetir mano
stats-review = Revisar
stats-result = Resultado

stats-keeping = Conservar tus partidas
stats-storage-lasts = Este navegador aceptó conservar tus partidas hasta que borres sus datos.
stats-storage-may-be-cleared = Este navegador puede borrar tus partidas si le falta espacio.
stats-about-transfer = Exportar guarda tus partidas y ajustes en un archivo. Importar añade ese archivo a lo que ya haya, en este navegador o en otro.
stats-export = Exportar partidas
stats-import = Importar partidas

stats-category-no-undo = { $game }, sin deshacer

## Exporting and importing games

transfer-exported =
    { $games ->
        [one] Se exportó { $games } partida.
       *[other] Se exportaron { $games } partidas.
    }
transfer-exporting = Exportando…
transfer-may-lack-some = No hay conexión con tu cuenta, que puede tener más.
transfer-cannot-export = Ahora no se pueden leer algunas de tus partidas, así que no se exportó nada. Inténtalo de nuevo.
transfer-account-unreachable = Tus partidas están en tu cuenta, con la que ahora no hay conexión.
transfer-importing = Importando…
transfer-imported-without-games = Importado. El archivo no contiene partidas.
transfer-cannot-store = El almacenamiento está bloqueado o lleno, y la importación se detuvo.
transfer-waiting-for-storage = El almacenamiento está bloqueado o lleno. La importación seguirá cuando haya sitio.
transfer-interrupted = La importación se interrumpió antes de empezar. Vuelve a elegir el archivo.
transfer-imported =
    { $games ->
        [one] Se importó { $games } partida.
       *[other] Se importaron { $games } partidas.
    }
transfer-known =
    { $games ->
        [one] { $games } ya estaba aquí.
       *[other] { $games } ya estaban aquí.
    }
transfer-unreadable =
    { $games ->
        [one] No se puede leer { $games } partida del archivo.
       *[other] No se pueden leer { $games } partidas del archivo.
    }
transfer-not-an-export = Ese archivo no es una exportación de partidas de Spider. Elige el archivo .json que guardaste con Exportar.
transfer-cut-short = Ese archivo está incompleto, así que no se importó nada. Vuelve a exportarlo.
transfer-from-later-release = Ese archivo es de una versión más reciente de Spider. Recarga la página e inténtalo de nuevo.
transfer-too-large = Solo se pueden importar archivos de hasta { $most_megabytes } MB.
transfer-file-unreadable = No se pudo abrir ese archivo.

## Solving a game from another app

solving-title = Resuelve cualquier partida
solving-about = ¿Te atascaste en otra app? Introduce sus cartas y sigue las jugadas.
solving-needs-scripts = El solucionador funciona en tu navegador y necesita JavaScript y WebAssembly.
solving-table = La mesa
solving-stock = El mazo, empezando por el próximo reparto
solving-keypad = Qué hacer ahora
solving-keys = Con teclado, escribe las cartas como KS o 10H (S picas, H corazones, C tréboles, D diamantes). # añade una carta boca abajo, y un punto, la siguiente de la escalera. Enter avanza, Retroceso vuelve atrás y las flechas eligen un lugar.
solving-setup = Introducir otra partida
solving-new-deal = Una mano nueva
solving-under-way = Una partida empezada
solving-bring-back = Recuperar la anterior
solving-deals-left = Repartos restantes
solving-paste = Pegar una mesa o un registro
solving-about-pasting = Una línea por columna, empezando por la carta del fondo, como 1: ## -4D KS 9H..7H. Después, el mazo, o bien stock: 3.
solving-pasting-is-help = Si pegas una mano numerada, lo que juegues después en ella cuenta como asistido.
solving-paste-again-for-help = Tu partida pendiente de esta mano pasaría a ser asistida y no clasificaría. Pulsa otra vez para continuar.
solving-open-pasted = Abrir

solving-place = { CAPITAL($place) }: { $card }
solving-place-unknown = { CAPITAL($place) }: desconocida
solving-add-to = Añadir a la columna { $column }
solving-empty-column = Columna { $column }: vacía
solving-suit = { CAPITAL($suit) }
solving-face-down = Boca abajo
solving-next-column = Siguiente columna
solving-start = Empezar
solving-moves-dropped = Las jugadas anteriores no encajan con estas cartas, así que la partida sigue desde aquí.
solving-why-restart = El próximo intento usará las cartas que ya has visto.
solving-why-undo-to-uncover = Esto parece perdido, y desde allí puedes descubrir otra carta.
solving-why-undo-to-win = Desde aquí no se ha encontrado victoria, pero desde allí sí.
solving-change-card = Cambiar esta carta
solving-is-this-it = ¿Es esta tu mesa? Si lo es, pulsa Empezar.
solving-rank-first = Elige primero el valor.
solving-wrong-count = La cuenta no sale. ¿Los repartos restantes son { $deals }? Si es así, falta o sobra alguna carta, pues el total es { $cards }.
solving-how-many-face-down = Columna { $column }: ¿cuántas hay boca abajo?
solving-how-many-deals = ¿Cuántos repartos quedan?
solving-so-many-face-down = Boca abajo: { $count }
solving-remove = Quitar la carta
solving-insert = Insertar

solving-how-many-suits = ¿Cuántos palos tiene tu partida?
solving-which-card = { CAPITAL($place) }: ¿qué carta es?
solving-which-next = Columna { $column }: su siguiente carta, desde el fondo
solving-which-suit = ¿{ CAPITAL($rank) } de qué palo?
solving-which-is-finished = ¿De qué palo es la secuencia completada?
solving-which-are-finished = ¿De qué palos son las secuencias completadas? Faltan { $left } por indicar.
solving-can-start = Con esto ya puedes empezar. Las cartas ocultas son opcionales.
solving-all-entered = Ya están todas las cartas.
solving-used-up = Esa carta está agotada. Si es correcta, hay un error en una anterior.

solving-turned-up = ¿Qué carta se destapó en la columna { $column }?
solving-thinking = Pensando…
solving-step = { CAPITAL($action) }
solving-why = { CAPITAL($why) }.
solving-chance = Probabilidad: { $percent } %.
solving-unknown =
    { $cards ->
        [one] { $cards } carta desconocida.
       *[other] { $cards } cartas desconocidas.
    }
solving-uncover-column = Ahora toca descubrir la columna { $column }.
solving-uncover-stock = Ahora toca descubrir el mazo.
solving-moves-to-win =
    { $moves ->
        [one] Se conocen todas las cartas. Falta { $moves } jugada para ganar.
       *[other] Se conocen todas las cartas. Faltan { $moves } jugadas para ganar.
    }
solving-undo-some =
    { $moves ->
        [one] Deshaz { $moves } jugada
       *[other] Deshaz { $moves } jugadas
    }
solving-undo-all =
    { $moves ->
        [one] Deshaz { $moves } jugada para volver a la mesa que introdujiste
       *[other] Deshaz { $moves } jugadas para volver a la mesa que introdujiste
    }
solving-move-where = Toca la columna a la que la moviste.
solving-won = Con eso ganas la partida.
solving-lost = Esta mesa no se puede ganar. Deshaz algunas jugadas en tu app e introduce esa mesa.
solving-no-way-found = No se encontró cómo seguir, aunque quizá se pueda. Prueba tus propias jugadas o una mesa anterior.
solving-unavailable = No se pudo cargar el solucionador. Comprueba tu conexión.
solving-done = Hecho
solving-back = Atrás
solving-wrong-card = Carta errónea
solving-try-again = Reintentar
solving-deal-instead = Repartí
solving-restart = Reiniciar
solving-uncover = Descubrir antes las cartas
solving-edit-cards = Editar las cartas
solving-about-own-moves = ¿Hiciste otra jugada? Toca esa carta y luego su destino.

solving-place-face-up = columna { $column }, boca arriba
solving-place-in-column = columna { $column }, carta { $card }
solving-place-in-stock = reparto { $deal }, carta { $card }

## Reading a record

reading-too-large = el registro supera el límite de 1 MiB
reading-too-many-actions = el registro supera el límite de 100 000 acciones
reading-no-deal = el registro necesita una línea como «seed: 123», una disposición (layout) o las diez columnas de una mesa
reading-illegal = jugada { $number } ({ $action }): { $refusal }
reading-unknown-cards =
    { $cards ->
        [one] la mesa tiene { $cards } carta desconocida
       *[other] la mesa tiene { $cards } cartas desconocidas
    }; «Resolver una partida de otra app» puede guiarte
reading-line = línea { $line }: { $cause }
reading-other = no se puede leer el registro

reading-no-key = se esperaba una línea como «seed: 123», no { $text }
reading-unknown-key = clave desconocida { $key }; las claves son mode, suits, seed, layout, moves y seconds_left
reading-unknown-table-key = clave desconocida { $key }; las claves de una mesa son suits, stock, done y moves
reading-repeated-key = la clave { $key } está repetida
reading-bad-move = no se puede leer la jugada { $number } ({ $text }); las jugadas se escriben como 3-7, 10-2x3, u, r, d o d1, con números a partir de 1
reading-seconds = seconds_left debe ser un número entero
reading-not-classic = solo una partida de Clásico puede escribirse como mesa
reading-seed-and-layout = una mano necesita una semilla (seed) o una disposición (layout), pero no ambas
reading-card-count =
    { $found ->
        [one] la disposición tiene { $found } carta, pero este modo lleva { $expected }
       *[other] la disposición tiene { $found } cartas, pero este modo lleva { $expected }
    }
reading-wrong-cards =
    { $card } aparece { $found } { $found ->
        [one] vez
       *[other] veces
    } en la disposición, en lugar de { $expected }, como corresponde a este modo y número de palos
reading-other-suits = { $cause }; para estas cartas, añade la línea «suits: { $suits }»
reading-other-game = { $cause }; para estas cartas, añade las líneas «mode: { $mode }» y «suits: { $suits }»
reading-by-columns = parece que hay una columna por línea, pero una disposición va en orden de reparto; quita «layout:» para que se lea como mesa y pon - delante de cada carta boca abajo
reading-timed-by-columns = parece que hay una columna por línea, pero una disposición va en orden de reparto; escríbela fila por fila
reading-bad-layout-card = { $text } no es una carta; las cartas se escriben como KS, TH, 10H o 2C
reading-bad-table-card = { $text } no es una carta; las cartas se escriben como KS, 10h o 2♣, con - delante si están boca abajo, o como ## si se desconocen
reading-bad-run = { $text } no es una carta; una escalera baja en un mismo palo, como 9H..7H
reading-too-jumbled = la columna { $column } tiene más cartas desordenadas de las que pudieron repartirse; las que estén boca abajo llevan un - delante
reading-read-as-deal = se ha leído como un reparto nuevo, con solo la última carta de cada columna boca arriba
reading-perhaps-no-stock = { $cause }; si quedan repartos, añade una línea como «stock: 3»
reading-no-deal-in-link = este enlace no indica ningún reparto; los que lo indican contienen «seed=»
reading-broken-link = este enlace está partido en dos líneas; únelas
reading-where-is-the-stock = no está claro dónde acaba la última columna; pon «stock:» antes del mazo
reading-grid-hole = la columna { $column } de la cuadrícula tiene una celda vacía sobre esta carta
reading-grid-out-of-line = estas cartas no quedan alineadas bajo las diez columnas de la cuadrícula
reading-grid-or-lines = puede ser una columna por línea o una cuadrícula; pon en cada línea una etiqueta como «1:», o los números del 1 al 10 sobre la cuadrícula
reading-no-cards = la mesa no tiene cartas
reading-ten-or-ace = T puede ser un diez o un as ruso; escribe el diez como 10 y el as como A
reading-no-suit = { $text } no tiene palo; si la partida solo tiene uno, añade la línea «suits: 1»
reading-bad-done = done lleva un palo por cada secuencia completada, como «done: S H»
reading-bare-deck = parece una baraja entera; pon «layout:» delante si está en orden de reparto o, si no, escribe una columna por línea, con una etiqueta como «1:»
reading-far-too-many-cards = la mesa tiene muchas más cartas que las 104 de una partida
reading-missing-column = aquí debería ir la columna { $column }; una columna vacía necesita una etiqueta, como «3:»
reading-column-count = una mesa tiene diez columnas, y esta tiene { $columns }; una columna vacía necesita una etiqueta, como «3:»
reading-column-or-deal = esto podría ser la décima columna o un reparto; una columna vacía necesita una etiqueta, como «3:», y «10:» resuelve la duda
reading-last-face-down = la última carta de una columna está boca arriba y hay que indicarla; cada línea es una columna, empezando por la carta del fondo
reading-face-down-on-face-up = una carta boca abajo no puede estar sobre una boca arriba
reading-stock-forms = el mazo se escribe en hasta cinco líneas de diez cartas, en diez líneas de hasta cinco o como un número de repartos sin ver, como «stock: 3»
reading-stock-line =
    { $cards ->
        [one] esta línea del mazo tiene { $cards } carta; { $forms }
       *[other] esta línea del mazo tiene { $cards } cartas; { $forms }
    }
reading-stock-line-or-column =
    { $cards ->
        [one] esta línea del mazo tiene { $cards } carta; { $forms }, y una columna vacía necesita una etiqueta, como «3:»
       *[other] esta línea del mazo tiene { $cards } cartas; { $forms }, y una columna vacía necesita una etiqueta, como «3:»
    }
reading-add-suits = { $cause }; añade una línea como «suits: 4»
reading-add-done = { $cause }; añade una línea con un palo por secuencia, como «done: { $example }»
reading-no-stock = { $cause }; para eso, añade la línea «stock: { $deals }»
reading-no-hidden-cards = { $cause }; cada carta boca abajo necesita un ##
reading-traced =
    { $cause }; { $card } está en { $count ->
        [1] la línea
       *[other] las líneas
    } { $lines }

reading-table-stock = el mazo debe tener diez cartas por reparto y cinco repartos como máximo
reading-table-too-many-face-down = la columna { $column } tiene más de cinco cartas boca abajo, algo imposible en una partida
reading-table-unknown-face-up = en la columna { $column } hay una carta desconocida sobre una boca arriba
reading-table-buried-sequence = la columna { $column } tiene bajo otras cartas una secuencia completa, que ya habría salido de la mesa
reading-table-suits = los palos o las secuencias completadas no son posibles: una partida tiene 1, 2 o 4 palos y 8 secuencias
reading-table-pack = las cartas no cuadran ({ $faults })
reading-table-pack-with-other-stock =
    las cartas no cuadran ({ $faults }), pero cuadrarían si { $deals ->
        [one] quedara { $deals } reparto
       *[other] quedaran { $deals } repartos
    }
reading-table-count =
    { $found ->
        [one] { $found } carta en vez de { $expected }
       *[other] { $found } cartas en vez de { $expected }
    }
reading-table-missing = faltan: { $cards }
reading-table-extra = sobran: { $cards }
reading-table-faults = { $first }; { $rest }
reading-table-suits-open = las cartas conocidas no indican cuántos palos hay
reading-table-done-open = las cartas conocidas no indican qué palos están completados

## Matches, tournaments and chips

compete-compete = Competir
compete-about-competing = Spider Contrarreloj frente a otras personas. Sin dinero y sin bots. [Practicar] es gratis.
compete-clock-is-running = Tu reloj está en marcha: vuelve a tu partida
compete-back-to-game = Volver a tu partida
compete-refereed-game = Partida arbitrada
compete-score = Puntos

compete-about-matches = Diez minutos cada uno con la misma mano, por puntos de rating. Tú juegas ahora y tu rival, después.
compete-play-a-match = Jugar un duelo
compete-enter-a-tournament = Entrar en un torneo
compete-todays-tournament = El torneo de hoy
compete-sign-in-to-play = Entra para jugar
compete-own-challenges = Tus retos
compete-par = Par: { $par }. Es la partida del tutor a { $seconds } segundos por jugada, con sus bonos.
compete-this-week = Mejores puntuaciones de la semana
compete-last-week = Mejores de la semana pasada
compete-about-weeks = En duelos puntuables y torneos diarios, hasta el []. Las tuyas salen al instante; las ajenas, cuando se deciden.
compete-best = Mejor
compete-next-best = Siguientes
compete-empty-week = No hay puntuaciones. Basta un duelo para aparecer.
compete-waiting-to-play = Esperando rival
compete-own-matches = Tus duelos
compete-rated-terms = { $suits }, puntuable
compete-unrated-terms = { $suits }, amistoso
compete-has-invited-you = [] te ha invitado a un duelo
compete-accept = Aceptar
compete-decline = Rechazar
compete-join = Unirme
compete-invite = Duelo con un miembro concreto
compete-about-inviting = Juegas tus diez minutos ahora. Tu rival tiene una semana para jugar la misma mano.
compete-their-name = Su nombre de usuario
compete-kind = Tipo de duelo
compete-rated = Puntuable
compete-unrated = Amistoso
compete-play-and-invite = Jugar e invitar
compete-play-suits = Jugar con { $suits }
compete-match-against = [{ $status }] · contra []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = Duelo puntuable con { $suits }, iniciado el [].
compete-about-unrated-match = Duelo amistoso con { $suits }, iniciado el [].
compete-hidden-score = Ocultos por ahora
compete-while-unmatched = El próximo jugador con un rating cercano al tuyo recibirá esta mano, en el plazo de una semana. Esta página se actualiza sola.
compete-while-invited = [] tiene una semana para jugar esta mano. Esta página se actualiza sola.
compete-while-opponent-plays = Esta página se actualizará sola cuando tu rival termine.
compete-rematch = Revancha
compete-accept-rematch = Aceptar la revancha
compete-play-another = Jugar otro duelo

compete-ladder = Ranking, { $suits }
compete-about-ratings = Un signo de interrogación indica que el rating aún es provisional.
compete-rating = Rating
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Tu rating, duelo a duelo: actual { $latest }, mínimo { $low }, máximo { $high }.
compete-matches = Duelos
compete-empty-ladder = Aún no se ha decidido ningún duelo.

compete-replay = Repetición
compete-replay-side-by-side = Repetición en paralelo
compete-forward = Avanzar
compete-replay-standing = { " " }· puntos: { $score } de { $result } · paso { $step } de { $steps }
compete-review-with-coach = Revisar con el tutor
compete-practise = Practicar esta mano
compete-how-to-practise = En la mesa, elige Menú y luego Copiar o abrir un registro. Pega esto y elige Repetir esta mano.

compete-about-tournaments = La misma mano para todos y un intento cada uno. Se paga con fichas gratis, que se reparten los mejores.
compete-own-tournaments = Los tuyos
compete-closed-tournaments = Cerrados hace poco
compete-free-terms =
    { $entrants ->
        [one] { $suits }, { $limit } de tiempo, inscripción gratis, { $entrants } participante.
       *[other] { $suits }, { $limit } de tiempo, inscripción gratis, { $entrants } participantes.
    }
compete-terms =
    { $suits }, { $limit } de tiempo, inscripción de { $fee } { $fee ->
        [one] ficha
       *[other] fichas
    }, { $entrants } { $entrants ->
        [one] participante
       *[other] participantes
    }.
compete-entries-close = La inscripción cierra el [].
compete-entries-closed = La inscripción ya cerró y se están jugando las últimas partidas.
compete-settled = Finalizado.
compete-refunded = Cerró con menos de dos participantes y se devolvió lo pagado.
compete-prizes = Premios, a partir del primer puesto: { $prizes } fichas. En caso de empate, se comparten.
compete-prize-split = Todo lo recaudado va a premios: con dos participantes, para quien gane; si hay de tres a cinco, 70 % y 30 %; y con más, 50 %, 30 % y 20 %. Si solo hay uno, recupera su inscripción.
compete-prizes-if-you-enter = Si nadie se inscribe después de ti, da en premios { $prizes } fichas.
compete-before-entering-free = Tienes un solo intento, y tu reloj arranca como máximo un minuto después de inscribirte.
compete-before-entering =
    { $balance ->
        [one] Tienes { $balance } ficha.
       *[other] Tienes { $balance } fichas.
    } Hay un solo intento, y tu reloj arranca como máximo un minuto después de inscribirte.
compete-finish-other-game-first = Tu reloj está en marcha en otra partida: vuelve a ella
compete-edit = Editar
compete-edit-tournament = Editar el torneo
compete-cancel = Cancelar torneo
compete-ask-to-cancel = ¿Cancelarlo para siempre? Su enlace dejará de funcionar.
compete-yes-cancel = Sí, cancelarlo
compete-save-changes = Guardar cambios
compete-hosted-by = Organizado por [].
compete-unlisted = Solo puede encontrarlo quien tenga el enlace.
compete-enter-free = Inscribirme
compete-enter =
    { $fee ->
        [one] Inscribirme por { $fee } ficha
       *[other] Inscribirme por { $fee } fichas
    }
compete-sign-in-to-enter = Inicia sesión para inscribirte
compete-already-played = Ya jugaste tu único intento.
compete-too-late = Ya no admite inscripciones.
compete-full = Está lleno.
compete-too-few-chips =
    { $fee ->
        [one] La inscripción cuesta { $fee } ficha y tienes { $balance }. Cada día recibes más.
       *[other] La inscripción cuesta { $fee } fichas y tienes { $balance }. Cada día recibes más.
    }
compete-standings = Clasificación
compete-hidden-until-played = La verás cuando termines tu partida o acabe el torneo.
compete-nobody-entered = No se inscribió nadie.
compete-still-playing = Jugando
compete-prize = Premio
compete-game = Partida

compete-host = Organizar un torneo
compete-name = Nombre
compete-suits = Palos
compete-time-limit = Límite de tiempo
compete-in-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
compete-presets =
    Si no eliges otra cosa: 1 palo, { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }, inscripción de { $fee } { $fee ->
        [one] ficha
       *[other] fichas
    } y abierto a todos durante { $hours } { $hours ->
        [one] hora
       *[other] horas
    }.
compete-more-choices = Más opciones
compete-closes-in = La inscripción cierra en
compete-unit = Unidad
compete-minutes = minutos
compete-hours = horas
compete-days = días
compete-fee = Inscripción, en fichas
compete-fee-hint = Hasta { $most }. Todo lo recaudado va a premios.
compete-who-can-find-it = Quién puede encontrarlo
compete-everyone = Todos
compete-people-with-link = Quien tenga el enlace
compete-create = Crear torneo

compete-chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
compete-balance =
    { $chips ->
        [one] Tienes { $chips } ficha
       *[other] Tienes { $chips } fichas
    }
compete-about-chips = Empiezas con { $grant } y recibes { $top_up } cada nuevo día que visites Competir. Las fichas no se compran ni se cambian por dinero, y no cuentan para ninguna clasificación.
compete-tournament-transfer = { $transfer }: []
compete-daily-tournament = Torneo del día, { $day }

compete-status-playing = Tu partida está en curso
compete-status-unmatched = Esperando rival
compete-status-opponent-playing = Tu rival está jugando
compete-status-won = Ganaste
compete-status-lost = Perdiste
compete-status-drawn = Empate
compete-status-void = Anulado: nadie se unió
compete-status-not-accepted = Anulado: no se aceptó

compete-transfer-grant = Fichas iniciales
compete-transfer-top-up = Recarga diaria
compete-transfer-fee = Inscripción
compete-transfer-prize = Premio
compete-transfer-refund = Reembolso
news-news = Avisos
news-nothing = Nada aún. Aquí llegan los resultados e invitaciones de otros jugadores.
news-unread = Nuevo
news-clock-is-running = Tu reloj corre en una partida arbitrada.
news-match-won = Ganaste el duelo con { $name }
news-match-lost = Perdiste el duelo con { $name }
news-match-drawn = Empataste el duelo con { $name }
news-match-void = Nadie aceptó tu duelo
news-placed = Puesto { $place } de { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Puesto { $place } de { $entrants } y un premio de { $prize } ficha
       *[other] Puesto { $place } de { $entrants } y un premio de { $prize } fichas
    }
news-refunded = No entró nadie más y se devolvió lo pagado
news-called-off = Se canceló y se devolvió lo pagado

## Accounts

account-username = Nombre de usuario
account-password = Contraseña
account-new-password = Nueva contraseña
account-password-hint =
    { $shortest ->
        [one] Al menos { $shortest } carácter.
       *[other] Al menos { $shortest } caracteres.
    }
account-recovery-code = Código de recuperación

account-sign-up = Registrarse
account-why-sign-up = Con una cuenta tienes tus partidas, estadísticas y récords en todos tus dispositivos, incluido todo lo que jugaste como invitado. No hace falta correo electrónico.
account-already-member = ¿Ya tienes cuenta? [Inicia sesión]
account-sign-in = Iniciar sesión
account-new-here = ¿Primera vez aquí? [Regístrate] o [juega como invitado].
account-locked-out = ¿No puedes entrar? [Usa tu código de recuperación]
account-cookies-blocked = Para mantener la sesión hace falta una cookie, y este navegador no la guardó. Permite las cookies de este sitio e inténtalo de nuevo.
account-session-ended = Tu sesión terminó, así que estás como invitado. [Vuelve a iniciar sesión]
account-leftovers = Este navegador guarda las partidas de una cuenta cuya sesión terminó.
account-remove-leftovers = Borrarlas
account-confirm-removal = Se perderá todo lo jugado con esa cuenta que no se haya sincronizado. ¿Borrar sus partidas?
account-reset-password = Restablecer contraseña
account-about-reset = El código se te mostró al registrarte. Al usarlo se cierra la sesión en tus otros dispositivos.
account-ask-for-code = ¿No tienes el código? Quien administra este sitio puede darte uno nuevo.

account-welcome = Te damos la bienvenida
account-password-was-reset = Tu contraseña ha cambiado
account-code-was-replaced = El código anterior ya no sirve
account-you-are-signed-in-as = Iniciaste sesión como [].
account-your-code = Tu código de recuperación
account-keep-code-safe = Guárdalo en un lugar seguro. Sirve para restablecer una contraseña olvidada y no podrás consultarlo más tarde.
account-copy-code = Copiar
account-download-code = Descargar
account-print-code = Imprimir
account-continue = Continuar
account-name-was-removed = Quien administra el sitio ha quitado tu nombre. Elige otro y úsalo para entrar a partir de ahora.
account-already-done = Eso ya estaba hecho
account-code-not-shown-again = No ha cambiado nada, y el código de recuperación no se vuelve a mostrar. Si no tienes el más reciente, pide uno nuevo en [tu cuenta].

account-account = Cuenta
account-signed-in-as = Sesión iniciada como []
account-sign-out = Cerrar sesión
account-confirm-sign-out = Parte de lo que jugaste aún no se ha sincronizado, y al cerrar sesión se borrará de este navegador. ¿Cerrar sesión?
account-signed-out-offline = Cerraste la sesión y este navegador ya no guarda tus partidas.
account-current-password = Contraseña actual
account-change-password = Cambiar contraseña
account-password-was-changed = Tu contraseña ha cambiado y se cerró la sesión en tus otros dispositivos.
account-why-replace-code = Si perdiste el tuyo o alguien más lo vio, reemplázalo.
account-confirm-password = Confirma tu contraseña
account-replace-code = Nuevo código de recuperación

account-devices = Dispositivos
account-this-device = Este dispositivo
account-last-seen = Última conexión: []
account-disconnect = Desconectar
account-disconnect-device = Desconectar { $device }
account-disconnect-others = Desconectar todos los demás
account-device-was-signed-out = Se cerró la sesión allí.

account-export = Exportar
account-about-export = Todo lo que guardamos sobre ti, con todas tus partidas, en un archivo JSON.
account-export-everything = Exportar todo
account-confirm-export = Parte de lo que jugaste aún no se ha sincronizado y no estará en el archivo. ¿Exportar de todos modos?
account-not-exported = No se exportó nada
account-sign-in-to-export = Tu sesión terminó. [Inicia sesión] y vuelve a exportar.
account-deletion = Eliminar la cuenta
account-about-deletion = Tus partidas, estadísticas y ajustes se borrarán para siempre del servidor y de este navegador. Cada dispositivo con la sesión iniciada borrará su copia la próxima vez que abra el sitio.
account-your-password = Tu contraseña
account-delete-account = Eliminar cuenta
account-account-was-deleted = Tu cuenta se ha eliminado
account-after-deletion = Las partidas, estadísticas y ajustes de la cuenta se borraron del servidor y de este navegador.
account-play-as-guest = Jugar como invitado
account-browser-on-system = { $browser } en { $system }
account-unknown-browser-on-system = Navegador desconocido en { $system }
account-unknown-browser = Navegador desconocido

## The table's dialogs

menus-can-you-win = ¿Puedes ganar esta mano de Solitario Spider? { $game }.
menus-no-such-deal = Ese enlace no corresponde a ninguna mano
menus-needs-scripts = Para jugar necesitas JavaScript y WebAssembly.
menus-browser-too-old = El juego no funciona en este navegador. Necesita Safari 16.4, Chrome 111, Firefox 121 o posteriores, con WebAssembly activado.
menus-not-loaded = No se pudo cargar el juego. Comprueba tu conexión y recarga la página.
menus-table-help = Las flechas eligen una carta. Enter la mueve. Mayúsculas y Enter la seleccionan. El signo de cierre de interrogación muestra las teclas.

menus-pages = Páginas
menus-settings = Ajustes
menus-close = Cerrar
menus-share = Compartir
menus-copy-or-open-record = Copiar o abrir un registro
menus-back-to-last-game = Volver a la última partida sin terminar
menus-start-untimed = Empezar de nuevo sin reloj
menus-fullscreen = Pantalla completa
menus-more = Más
menus-keys = Teclas
menus-read-column = Leer la columna en voz alta
menus-read-table = Leer la mesa en voz alta

menus-choose-a-game = Elige un modo
menus-about-classic = Tómate tu tiempo.
menus-about-timed = Diez minutos para sumar puntos.
menus-simplest = El más fácil
menus-harder = Más difícil
menus-hardest = El más difícil
menus-solve-another = Resolver una partida de otra app

menus-about-solver = Tras ver una jugada ganadora o la solución, toda victoria en esta mano es asistida.
menus-can-i-win = ¿Aún puedo ganar?
menus-winning-move = Ver una jugada ganadora
menus-take-me-back = Retroceder hasta donde se podía ganar
menus-watch-solution = Ver la solución

menus-look = Aspecto
menus-motion-and-sound = Animación y sonido
menus-play = Juego
menus-coaching = Tutor
menus-about-coaching = Mostrar la probabilidad marca la partida como jugada con tutor.

menus-records = Registros de partidas
menus-this-game = Esta partida
menus-copy-record = Copiar registro
menus-paste-record = Pega un registro
menus-open-record = Abrir registro
menus-language = Idioma
menus-automatic = Automático
menus-language-later = El idioma cambiará cuando se cargue la próxima página.

## The names of settings

setting-cards = Estilo de las cartas
setting-back = Reverso
setting-felt = Tapete
setting-theme = Tema
setting-effects = Efectos visuales
setting-speed = Velocidad de las cartas
setting-dim = Atenuar las cartas bloqueadas
setting-sound = Sonido
setting-deals = Manos nuevas
setting-tap = Tocar una carta
setting-double-tap = Doble toque en el tapete para deshacer
setting-left-handed = Diseño para zurdos
setting-clock = Mostrar el reloj en Clásico
setting-letters = Atajos de una sola letra
setting-tips = Consejos y recordatorios
setting-spare-copy = Guardar en el servidor una copia de mis partidas
setting-suits = Palos
setting-grade = Dificultad de la mano
setting-no-undo = Sin deshacer y sin tutor
setting-chance = Mostrar la probabilidad de ganar
setting-unseen = Contar las cartas ocultas

## Their values

value-on = Sí
value-off = No
value-auto = Según el dispositivo
value-traditional = Tradicional
value-large = Grande
value-four-colour = Cuatro colores
value-large-four-colour = Grandes, cuatro colores
value-blue = Azul
value-crimson = Carmesí
value-plum = Ciruela
value-charcoal = Carbón
value-green = Verde
value-ocean = Océano
value-wine = Vino
value-slate = Pizarra
value-light = Claro
value-dark = Oscuro
value-normal = Normal
value-slow = Lenta
value-fast = Rápida
value-winnable = Solo con solución
value-random = Al azar
value-moves = La mueve
value-picks = La selecciona
value-easy-at-first = Fácil al principio
value-any = Cualquiera

## The rules page

rules-title = Cómo jugar
rules-description = Cómo jugar al Solitario Spider Clásico y Contrarreloj: reglas, controles, puntuación y estrategia.
rules-goal = Ordena las cartas en secuencias de un mismo palo, del rey al as. Cada una que completas sale de la mesa. Despeja la mesa y habrás ganado.
rules-contents = En esta página

rules-name-move = Ordena de mayor a menor
rules-name-run = Las escaleras se mueven en bloque
rules-name-turn-up = Destapa cartas
rules-name-empty-column = Usa las columnas vacías
rules-name-deal = Reparte cuando te atasques
rules-name-sequence = Completa una secuencia
rules-name-draw-piles = Los montones
rules-name-free-column = La columna libre
rules-statement-move = Una carta va sobre cualquier otra de valor inmediatamente superior, sea del palo que sea. Sobre un as no va nada, y un rey solo puede ir a una columna vacía.
rules-statement-run = Las cartas de un mismo palo que bajan de una en una forman una escalera. Muévela entera o solo su parte baja. Las cartas de palos distintos pueden estar en orden, pero no se mueven juntas.
rules-statement-turn-up = Una carta boca abajo se destapa en cuanto nada la cubre.
rules-statement-empty-column = Una columna vacía admite cualquier carta o escalera.
rules-statement-deal = Un reparto pone una carta nueva en cada columna, encaje o no.
rules-statement-sequence = Una escalera del rey al as es una secuencia. Sale de la mesa por sí sola.
rules-statement-draw-piles = Cinco montones sustituyen al mazo. Cada uno muestra la carta que caerá en la columna 1, y los repartes en el orden que quieras. Las columnas vacías no impiden repartir.
rules-statement-free-column = La novena columna empieza vacía y nunca recibe cartas en los repartos. Si ganas sin poner ninguna carta en ella, te llevas un bono. Deshacer esa jugada no te lo devuelve.
rules-picture-move = El 8 de picas se coloca sobre el 9 de corazones.
rules-picture-run = El 9, el 8 y el 7 de picas se mueven juntos. Con el 8 de corazones en medio, solo se mueve el 7 de picas.
rules-picture-turn-up = El 5 de picas se coloca sobre el 6 y se destapa la carta que cubría: la reina de corazones.
rules-picture-empty-column = El rey y la reina de picas pasan del 3 de corazones a una columna vacía.
rules-picture-deal = El mazo reparte un 2 sobre un 7, una jota sobre una reina y un 9 sobre un 4.
rules-picture-sequence = Las trece cartas de picas en orden, del rey al as.
rules-picture-draw-piles = Cinco montones muestran un 4, un rey, un 8, un 2 y una jota. Se reparte el tercero, y su 8 de picas cae sobre el 9 de picas de la columna 1.
rules-picture-free-column = El 4 de corazones pasa a la columna libre y deja a la vista el 9 de picas.
rules-moves-together = Se mueven las tres
rules-moves-alone = Solo se mueve el 7
rules-free = Libre

rules-chapter-moving = Mover cartas
rules-chapter-classic = Clásico
rules-chapter-timed = Contrarreloj
rules-chapter-strategy = Estrategia
rules-chapter-controls = Controles
rules-chapter-keys = Teclas

rules-document-classic =
    <section>
      <h3>El juego</h3>
      <p>Hay 104 cartas, de uno, dos o cuatro palos, y diez columnas. Se gana con ocho secuencias.</p>
      <ul>
        <li>El mazo tiene cinco repartos. Cada uno pone una carta en cada columna.</li>
        <li>No puedes repartir si hay una columna vacía, salvo que queden menos de diez cartas en la mesa.</li>
        <li>Puedes deshacer hasta 300 jugadas, incluso después de recargar, y la puntuación también se restablece.</li>
      </ul>
    </section>
    <section>
      <h3>Puntuación</h3>
      <p>Empiezas con 500 puntos. Cada jugada o reparto resta 1, sin bajar de 0, y cada secuencia suma 100. Ganar en 120 jugadas da 1180 puntos. Las pistas son gratis.</p>
      <p><a class="button" href="/?mode=classic">Jugar en modo Clásico</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>El juego</h3>
      <p>Hay 78 cartas, de uno o dos palos, ocho columnas y diez minutos en el reloj. La partida acaba con la sexta secuencia, cuando se agota el tiempo o cuando pulsas Terminar.</p>
      <ul>
        <li>Los montones sustituyen al mazo, y hay una columna libre. Las imágenes de abajo muestran ambas cosas.</li>
        <li>Puedes deshacer hasta el último reparto o la última secuencia completada.</li>
        <li>Pausa detiene el reloj y oculta las cartas. Al practicar, salir de la pestaña o recargar también pausa la partida.</li>
        <li>Para aprender con calma, elige <em>Practicar sin reloj</em>. Esas partidas no marcan récord.</li>
      </ul>
    </section>
    <section>
      <h3>Puntuación</h3>
      <table>
        <thead><tr><th scope="col">Por</th><th scope="col">Puntos</th></tr></thead>
        <tbody>
          <tr><td>Destapar cada una de las 30 cartas boca abajo</td><td>25</td></tr>
          <tr><td>Cada secuencia</td><td>100</td></tr>
          <tr><td>El tiempo, al final</td><td>Segundos restantes × secuencias ÷ 6</td></tr>
          <tr><td>Ganar sin la columna libre</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Si destapas 20 cartas, completas 3 secuencias y terminas con 120 segundos de sobra, sumas 500 + 300 + 60 = 860. Las jugadas solo cuestan tiempo, así que, cuando te atasques, Terminar da más puntos que esperar.</p>
      <p><a class="button" href="/?mode=timed">Jugar en modo Contrarreloj</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>En todas las partidas</h3>
      <p>Destapa cartas e insiste sobre todo en la columna más corta: una columna vacía vale más que cualquier otra cosa en la mesa. Haz todas las jugadas útiles antes de repartir, porque el reparto entierra todo tu trabajo.</p>
    </section>
    <section>
      <h3>Un palo</h3>
      <p>Todo lo que está en orden se mueve en bloque, así que el peligro es no tener adónde mover. Mueve primero las cartas altas, para que las bajas puedan seguirlas. No gastes una columna vacía en un rey, salvo que así destapes una carta.</p>
    </section>
    <section>
      <h3>Dos palos</h3>
      <p>Une cartas del mismo palo siempre que puedas. Cuando no, pon las mezcladas en una o dos columnas que ya estén desordenadas y mantén limpias las demás. Usa una columna vacía como lugar de paso para convertir las cartas mezcladas en escaleras, y déjala vacía otra vez al acabar.</p>
    </section>
    <section>
      <h3>Cuatro palos</h3>
      <p>La mayoría de las jugadas mezclan palos, y cada una bloquea las cartas de debajo. Piensa el orden de tus jugadas antes de hacer ninguna, y empieza las pilas mezcladas por cartas altas para que sirvan más tiempo. Cuidado con cubrir una carta con un as. Fíjate en qué palo tiene sus trece valores a la vista y dedica tus columnas vacías a completarlo.</p>
    </section>
rules-document-controls =
    <section>
      <h3>Las cartas</h3>
      <ul>
        <li><strong>Toca o haz clic</strong> en una carta para enviarla a su mejor destino: primero su mismo palo, luego otro palo y luego una columna vacía. Tócala de nuevo para pasar al siguiente. Un toque nunca elige por ti la columna libre.</li>
        <li><strong>Arrastra</strong> una carta o escalera con el ratón, el dedo o un lápiz, y suéltala en cualquier punto de una columna.</li>
        <li><strong>Mantén pulsada</strong> una carta para seleccionarla y luego toca su destino. En Ajustes puedes hacer que todos los toques funcionen así.</li>
        <li>Un toque en el tapete <strong>bajo una columna</strong> actúa sobre sus cartas móviles. En una columna larga se pliegan las cartas intermedias del mismo palo.</li>
        <li>Si una columna es demasiado larga para leerla, el botón que tiene arriba la <strong>despliega</strong>.</li>
        <li>Con un <strong>lector de pantalla</strong>, cada columna y cada carta tienen nombre, y se anuncian las jugadas, los repartos, las pistas y las jugadas no permitidas.</li>
      </ul>
    </section>
    <section>
      <h3>La barra</h3>
      <ul>
        <li>En <strong>Menú</strong> están los Ajustes y las demás páginas.</li>
        <li>El botón con el <strong>nombre de tu modo de juego</strong>, como «Clásico, 2 palos», abre un panel para elegir la próxima partida, la dificultad de su mano y si permite deshacer.</li>
        <li><strong>Nueva partida</strong> reparte otra mano, y la que dejas cuenta como derrota hasta que la reanudes y la ganes. <strong>Repetir esta mano</strong> equivale a deshacer todas las jugadas; en Contrarreloj y sin deshacer también es una derrota. Todas las partidas están en tu <a href="/stats">historial</a>.</li>
        <li><strong>Cartas grandes</strong> hace que los valores y los palos se lean mejor.</li>
        <li>Todas las manos nuevas <strong>se pueden ganar</strong>, salvo que elijas manos al azar en Ajustes.</li>
      </ul>
    </section>
    <section>
      <h3>Mientras juegas</h3>
      <ul>
        <li><strong>Deshacer</strong> anula una jugada y <strong>Rehacer</strong> la repite.</li>
        <li><strong>Pista</strong> señala con una flecha una jugada útil, basándose solo en las cartas que ves.</li>
        <li><strong>Tutor</strong> piensa a más largo plazo y explica sus motivos. También ve solo lo que ves tú. En Ajustes puedes mostrar su probabilidad de ganar. Ambas ayudas marcan la partida como <em>con tutor</em>: la victoria cuenta, pero no clasifica frente a las de otros.</li>
        <li><strong>Repartir</strong> pone una carta nueva en cada columna. Antes, busca jugadas.</li>
        <li>Con teclado, <kbd>F2</kbd> empieza una partida nueva, <kbd>Ctrl+Z</kbd> deshace y <kbd>Ctrl+Y</kbd> rehace.</li>
      </ul>
    </section>
    <section>
      <h3>Más ayuda y Revisar</h3>
      <ul>
        <li>El menú ofrece <strong>Más ayuda</strong>, que consulta al solucionador. El solucionador ve todas las cartas. Puede decirte si aún puedes ganar, mostrarte una jugada ganadora, hacerte retroceder o reproducir la solución.</li>
        <li>Una partida en la que ayudó el solucionador es <em>asistida</em>: se cuenta aparte y no marca récord. También lo es toda partida posterior de una mano cuya solución hayas visto.</li>
        <li>Una partida terminada ofrece <strong>Revisar</strong>, con un gráfico de tus probabilidades, los errores decisivos y la opción de reintentar esas jugadas. Las líneas discontinuas del gráfico son los repartos.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Ir a la mesa</dd>
    <dt><kbd>Izquierda</kbd> <kbd>Derecha</kbd></dt><dd>Elegir una columna</dd>
    <dt><kbd>Arriba</kbd> <kbd>Abajo</kbd></dt><dd>Elegir una carta</dd>
    <dt><kbd>Inicio</kbd> <kbd>Fin</kbd></dt><dd>Elegir toda la escalera, o solo la última carta</dd>
    <dt><kbd>Enter</kbd> o <kbd>Espacio</kbd></dt><dd>Moverla a su mejor destino; otra vez, al siguiente</dd>
    <dt><kbd>Mayús+Enter</kbd> o <kbd>M</kbd></dt><dd>Seleccionarla. Elige una columna y suéltala con Enter</dd>
    <dt><kbd>Esc</kbd></dt><dd>Cancelar la selección</dd>
    <dt><kbd>D</kbd></dt><dd>Repartir</dd>
    <dt><kbd>1</kbd> a <kbd>5</kbd></dt><dd>Repartir ese montón (Contrarreloj)</dd>
    <dt><kbd>P</kbd></dt><dd>Pausar o reanudar (Contrarreloj)</dd>
    <dt><kbd>H</kbd></dt><dd>Pista; otra vez, la siguiente</dd>
    <dt><kbd>A</kbd></dt><dd>Consejo del tutor</dd>
    <dt><kbd>S</kbd></dt><dd>Más ayuda, del solucionador</dd>
    <dt><kbd>U</kbd> o <kbd>Ctrl/Cmd+Z</kbd></dt><dd>Deshacer</dd>
    <dt><kbd>Mayús+Ctrl/Cmd+Z</kbd> o <kbd>Ctrl+Y</kbd></dt><dd>Rehacer</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Leer en voz alta la columna, o toda la mesa</dd>
    <dt><kbd>N</kbd> o <kbd>F2</kbd></dt><dd>Nueva partida</dd>
    <dt><kbd>F</kbd></dt><dd>Pantalla completa</dd>
    <dt><kbd>?</kbd></dt><dd>Esta lista</dd>
    </dl>

## The server's refusals

error-name-length = El nombre de usuario debe tener de { $fewest } a { $most } caracteres.
error-name-characters = El nombre de usuario debe empezar por una letra o un número, y también puede llevar espacios, puntos, apóstrofos, guiones y guiones bajos.
error-name-marks = Cada letra del nombre de usuario admite hasta { $most } acentos u otros signos, y ninguno dos veces seguidas.
error-name-taken = Ese nombre de usuario ya está en uso.
error-password-length = La contraseña debe tener de { $fewest } a { $most } caracteres.
error-password-guessable = Esa contraseña es demasiado fácil de adivinar.
error-wrong-credentials = Nombre de usuario o contraseña incorrectos.
error-wrong-password = Esa no es tu contraseña actual.
error-wrong-recovery-code = Nombre de usuario o código de recuperación incorrectos.
error-suspended = Esta cuenta está suspendida. Habla con quien administra este sitio.
error-throttled = Demasiados intentos. Vuelve a probar en { $minutes } min.
error-over-budget = Hoy se ha guardado demasiado desde aquí. Inténtalo mañana.
error-not-invited = Aquí solo es posible registrarse por invitación. Pide el enlace a quien administra el sitio.
error-name-fixed = Tu nombre de usuario no se puede cambiar.
error-signed-out = Tu sesión está cerrada. Inicia sesión para continuar.
error-account-deleted = Esta cuenta se ha eliminado.
error-already-done = Eso ya estaba hecho.
error-other-account = Este navegador tiene ahora abierta la sesión de otra cuenta.
error-too-many-games = Se pueden enviar hasta { $most } partidas a la vez.
error-game-too-large = No se puede guardar una partida: ocupa más de { $most } MB.
error-game-invalid = No se puede guardar una partida: { $cause }.
error-account-full = No se puede guardar una partida: una cuenta admite hasta { $games } partidas y { $megabytes } MB en total.
error-setting-name = El nombre de un ajuste debe tener de 1 a { $most } letras, números, puntos, guiones o guiones bajos.
error-setting-value = El valor de un ajuste admite hasta { $most } bytes, sin caracteres de control.
error-setting-time = La fecha de un ajuste está fuera de rango.
error-too-many-settings = Una cuenta admite hasta { $most } ajustes.
error-not-found = No existe esa partida, duelo, torneo o jugador.
error-no-daily-deal = No hay mano del día para esa fecha.
error-not-settled = La repetición de una partida se puede ver cuando finaliza su duelo o torneo.
error-suits = El modo Contrarreloj se juega con 1 o 2 palos.
error-too-many-matches = Tienes { $most } partidas esperando rival, que es el máximo permitido.
error-tournament-name = El nombre de un torneo debe tener de { $fewest } a { $most } caracteres de texto simple, con al menos una letra o un número.
error-time-limit = El límite de tiempo debe ser de { $least } a { $most } minutos.
error-closing-time = Un torneo debe cerrar en un plazo de entre { $minutes } min y { $days } días.
error-fee = La inscripción debe ser de { $least } a { $most } fichas.
error-too-many-tournaments = Puedes tener hasta { $most } torneos abiertos a la vez.
error-tournament-closed = Este torneo ya cerró.
error-tournament-full = Este torneo está lleno.
error-too-few-chips = No tienes suficientes fichas para la inscripción.
error-tournament-removed = Este torneo se canceló. Si no había finalizado, se devolvieron todas las inscripciones.
error-tournament-fixed = Solo quien organiza un torneo puede modificarlo, y únicamente mientras esté abierto y sin inscritos.
error-tournament-changed = Quien organiza este torneo lo modificó después de que lo abrieras. Revisa sus condiciones antes de inscribirte.
error-clock-running = Tu reloj está en marcha en otra partida. Termínala primero.
error-match-taken = Ese duelo ya no espera rival.
error-no-such-member = Ningún miembro tiene ese nombre de usuario.
error-own-opponent = Ese es tu propio nombre de usuario.
error-challenge-closed = Los retos duran { $days } días, y este ha caducado.
error-challenge-full = Un reto admite hasta { $most } resultados, y este está lleno.
error-not-entered = Termina primero tu partida. Después podrás ver las demás.
error-entry-too-large = Un reto admite partidas de hasta { $most } kB.
error-entry-invalid = Esta partida no sirve para un reto: { $cause }.
error-entry-pasted = Esta partida no sirve para un reto: es una partida pegada.
error-entry-unfinished = Esta partida no sirve para un reto: no está terminada.
error-entry-of-other-deal = Esta partida no sirve para el reto: es de otra mano.
error-entry-taken = Esta partida no sirve para el reto: ya la presentó un miembro.
error-malformed = No se puede leer la solicitud: { $cause }.
error-too-large = Este tipo de solicitud admite hasta { $most } kB.
error-partly-saved =
    Estas partidas son tan largas que solo { $saved ->
        [one] se guardó la primera
       *[other] se guardaron las primeras { $saved }
    }. Repite la solicitud para guardar el resto.
error-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
error-disk-full = El disco del servidor está lleno, así que por ahora no se puede guardar nada.
error-internal = Algo salió mal en el servidor.
