### Spider in Brazilian Portuguese. Model-written, and unchecked by a native speaker.
###
### The player is "você". Spider Solitaire: Paciência Spider. Classic: Clássico. Timed: Cronometrado.
### suit: naipe; rank: valor; column: coluna; stock: monte; table: mesa; move: jogada; run: série; sequence: sequência.
### deal: comprar (verb), compra (a row), jogo (one shuffle); game, as played: partida; line of a game: versão.
### face down: fechada; face up: aberta; turn up: virar; Draw Pile: Pilha de Compra, or Pilha; Free Column: Coluna Livre.
### coach: mentor; coached: com mentor; solver: solucionador; assisted: assistida; untimed: sem relógio; hint: dica.
### undo: desfazer; review: revisão; record: registro; best score: recorde; streak: vitórias seguidas, dias seguidos.
### puzzle: enigma; daily deal: jogo do dia; challenge: desafio; match: duelo; rated: ranqueado; unrated: amistoso.
### tournament: torneio; chips: fichas; referee: árbitro; guest: visitante.
###
### Forms: "article" gives a card or run its article (o Rei, a Dama); "prose" says a game as "Clássico com 2 naipes".
### Columns are all feminine, so the sentence holds their article. CLDR puts 0 in `one`, so [0] gives it the plural.

language-name = Português (Brasil)

## Cards, games, and ways to join things

noun-sentence = { CAPITAL($clause) }.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } ou { $rest }
noun-thousands-separator = { "." }

noun-rank =
    { $form ->
        [article]
            { $rank ->
                [1] o Ás
                [11] o Valete
                [12] a Dama
                [13] o Rei
               *[other] o { $rank }
            }
       *[plain]
            { $rank ->
                [1] Ás
                [11] Valete
                [12] Dama
                [13] Rei
               *[other] { $rank }
            }
    }
noun-suits =
    { $suits ->
        [one] { $suits } naipe
       *[other] { $suits } naipes
    }
noun-spades = espadas
noun-hearts = copas
noun-clubs = paus
noun-diamonds = ouros

noun-card = { FORM($rank, $form) } de { $suit }

noun-classic = Clássico
noun-timed = Cronometrado

noun-variant =
    { $form ->
        [prose] { $mode } com { $suits }
       *[plain] { $mode }, { $suits }
    }

## Buttons, headings and figures at the table

label-spider = Paciência Spider
label-table = Mesa
label-controls = Controles
label-assisted = Assistida
label-coached = Com mentor
label-no-undo = Sem desfazer
label-stock =
    Monte, { $deals_left ->
        [0] sem compras
        [one] resta { $deals_left }
       *[other] restam { $deals_left }
    }
label-draw-pile = Pilha { $pile }
label-draw-pile-showing = Pilha { $pile }, { $card }
label-draw-pile-dealt = Pilha { $pile }, já comprada
label-spread = Espalhar
label-free-column =
    Livre
    −100
    se usar
label-free-column-spent =
    Uso
    livre

label-daily = Do dia, { $suits }
label-pasted = Treino, { $suits }
label-refereed-game = Partida com árbitro
label-lesson = Lição { $number } de { $all }
label-puzzles = Enigmas

label-deal = Comprar
label-deal-grade = Nível
label-hint = Dica
label-undo = Desfazer
label-redo = Refazer
label-coach = Mentor
label-ask-the-coach = Perguntar ao mentor
label-more-help = Mais ajuda
label-menu = Menu
label-new-game = Nova partida
label-restart = Repetir este jogo
label-large-cards = Cartas grandes
label-new-game-in-short = Nova
label-restart-in-short = Repetir
label-other-line-in-short = Outra
label-large-cards-in-short = Grandes
label-pause = Pausar
label-end = Encerrar
label-go = Começar
label-resume = Retomar
label-practise-untimed = Treinar sem relógio
label-keep-playing = Continuar jogando
label-end-game = Encerrar partida
label-give-up = Desistir
label-play-another = Jogar outra
label-review = Revisão
label-watch-solution = Ver a solução
label-where-was-it-lost = Onde eu perdi?
label-what-went-wrong = O que deu errado?
label-play-on = Seguir jogando
label-play-on-from-here = Jogar a partir daqui
label-skip = Pular
label-learn = Aprenda jogando
label-again = De novo
label-next = Próximo
label-daily-results = Resultados do dia
label-see-how-you-did = Ver como você se saiu
label-first = Início
label-back = Voltar
label-play = Jogar
label-play-back = Ver
label-step = Avançar
label-last = Fim
label-other-line = Outra versão
label-close = Fechar
label-cancel = Cancelar
label-go-ahead = Pedir ajuda
label-resume-it = Retomar
label-get-them-back = Recuperar partidas
label-take-me-back = Voltar atrás
label-show-the-move = Mostrar a jogada
label-take-it-back = Voltar atrás
label-collect-points = Receber os pontos
label-finish-game = Concluir a partida
label-add-them = Adicionar à minha conta
label-keep-them = Manter
label-not-mine = Não fui eu
label-show-the-plan = Mostrar o plano
label-show-mistake = Mostrar o erro
label-next-mistake = Próximo erro
label-to-the-end = Ir ao fim
label-better-plan = Plano melhor
label-try-again = Tentar de novo
label-give-up-for-hindsight = Desistir e consultar o solucionador
label-back-to-review = Voltar à revisão
label-carry-on = Continuar
label-show = Mostrar
label-this-line =
    A desta mesa: { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }, pontuação { $score }
label-the-other-line =
    A outra: { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }, pontuação { $score }

label-timed-spider = Spider Cronometrado
label-ready = Tudo pronto?
label-paused = Em pausa
label-ending = Encerrando…
label-ask-to-end = Encerrar esta partida?
label-ask-to-give-up = Desistir desta partida?
label-ask-the-solver = Perguntar ao solucionador?
label-ask-to-lose-rank = Abrir mão da classificação?
label-ask-to-adopt = Você jogou aqui como visitante?
label-ask-to-keep = Estas partidas são suas?
label-two-ways = Esta partida tem duas versões
label-won = Você venceu!
label-new-best = Novo recorde!
label-cleared = Mesa limpa!
label-called-off = Partida cancelada
label-challenge-a-friend = Desafiar um amigo
label-compare-results = Comparar resultados
label-take-a-look = Dar uma olhada
label-install = Instalar o app
label-par = Par, a { $seconds } s por jogada
label-back-to-compete = Voltar a Competir
label-time-up = Tempo esgotado
label-ended = Partida encerrada
label-gave-up = Você desistiu

label-score = Pontos
label-moves = Jogadas
label-done = Feitas
label-deals-left = Compras
label-time = Tempo
label-time-left = Restam
label-untimed = Sem relógio
label-time-played = Tempo de jogo
label-cards-turned-up = Cartas viradas ({ $cards })
label-sequences = Sequências ({ $sequences })
label-time-bonus = Bônus de tempo
label-free-column-bonus = Bônus da Coluna Livre
label-games-won = Vitórias
label-win-rate = Taxa de vitórias
label-streak = Seguidas
label-coach-win-rate = Taxa do mentor
label-chance = Chance
label-unseen = Ocultas

label-gain = +{ $points }
label-percent = { $percent }%
label-easy = Fácil
label-medium = Médio
label-hard = Difícil
label-expert = Expert
label-won-in =
    venceu em { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }
label-not-won = não venceu

## Notices at the table, and the texts of its panels

table-title = Jogo { $seed } · { $game } · Paciência Spider
table-title-pasted = Jogo colado · { $game } · Paciência Spider

table-goal = Forme séries do mesmo naipe, do Rei ao Ás, para limpar a mesa.
table-no-place-for = Não há lugar para { FORM($run, "article") }.
table-picked-up-stuck = Você pegou { FORM($run, "article") }. Não há para onde ir.
table-picked-up = Você pegou { FORM($run, "article") }. Pode ir para a { $places }.
table-only-free-column = Só a Coluna Livre pode recebê-la.
table-nothing-to-redo = Não há nada para refazer.
table-suggestion = { CAPITAL($action) }: { $why }.
table-costs-bonus = Custa o bônus de 100 pontos.
table-no-legal-move = Não há mais jogadas possíveis.
table-no-useful-move = Não há mais jogadas úteis.
table-more-to-find = Ainda há mais a descobrir aqui.
table-time-to-deal = Hora de comprar.
table-only-tidying = Só falta arrumar as cartas.
table-ending-pays =
    Encerrar agora rende { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }.

table-restarted = De volta ao início.
table-left-as-a-loss = A partida deixada conta como derrota por enquanto.
table-set-aside = Sua partida em andamento ficou guardada.
table-unfinished = Você tem uma partida inacabada: { $game }.
table-played-before = Você já tentou este jogo antes.
table-played-another-since = Depois desta, você jogou outra partida: { $game }.
table-no-other-game = Não há outra partida recente para retomar.
table-not-in-this-browser = Essa partida não está neste navegador.
table-fetching-game = Buscando a partida na sua conta…
table-game-unreadable = Não foi possível ler essa partida neste navegador agora. Tente de novo.
table-bad-link = Esse link não funciona: { $cause }. Aqui está outro jogo.
table-playing-as-guest = Sua sessão terminou, então você está jogando como visitante.

table-thinking = Pensando…
table-solver-unavailable = Não foi possível iniciar o solucionador. Verifique a conexão e tente de novo.
table-coach-sees-nothing = O mentor não vê nenhuma jogada útil.
table-not-in-no-undo-game = Esta partida é sem desfazer: não tem Desfazer, mentor nem solucionador.
table-can-win = Daqui dá para vencer.
table-marks-the-deal = Se você vir como, as próximas vitórias neste jogo serão assistidas.
table-no-win-from-here = Daqui não dá mais para vencer.
table-could-not-tell = O solucionador não soube dizer.
table-no-win-in-deal = O solucionador não achou como vencer este jogo, nem desde o início.
table-beyond-undo =
    A última posição com vitória conhecida ficou { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    } atrás, e não dá para desfazer até lá.
table-asked-after-giving-up = Você desistiu desta partida. Para continuar, escolha Seguir jogando.
table-asked-after-the-end = Esta partida acabou. A solução está na revisão.
table-nothing-to-look-back-on = Ainda não há jogadas para analisar.

table-review = Revisão.
table-solver-scores = O solucionador faz { $score }.
table-solver-scores-before-bonus = O solucionador faz { $score }, sem relógio.
table-solver-has-no-win = O solucionador não achou como vencer este jogo.
table-solution = A solução.
table-playing-on-assisted = Sua partida segue daqui, como assistida.
table-playing-on-for-practice = Isto é um treino e não conta nas suas estatísticas.
table-step-of = Passo { $step } de { $last }
table-this-is-a-review = Isto é uma revisão. Feche-a para jogar.
table-nothing-to-review = Ainda não há jogadas para revisar.
table-clock-bars-review = Uma partida contra o relógio só pode ser revisada depois de encerrada.

table-link-copied = Link copiado.
table-copy-this-link = Copie o endereço desta página: { $link }
table-pasted-has-no-link = Um jogo colado não tem link. Copie o registro dele.
table-record-copied = Registro copiado.
table-record-selected = O registro está selecionado: é só copiar.
table-record-opened = Registro aberto. Ele não conta nas suas estatísticas.
table-record-opened-and-set-aside = Registro aberto, como treino. Sua partida ficou de lado.

table-before-timed = Dez minutos, seis sequências. As cartas aparecem quando o relógio começar a correr.
table-clock-stopped = O relógio parou e as cartas estão ocultas.
table-ending-is-final = Você fica com os pontos que tem agora e não pode retomar a partida.
table-giving-up-is-final = Contará como derrota de vez.
table-review-needs-an-end = A revisão usa as cartas ocultas, então antes a partida precisa terminar em derrota.
table-help-costs-rank = Com esta ajuda, seu resultado neste jogo não será classificado.
table-solver-assists = Ele vê as cartas ocultas, então uma vitória não contaria mais como sua.
table-two-ways = Escolha com qual continuar.
table-played-on-phone = Jogada no celular
table-played-on-tablet = Jogada no tablet
table-played-on-computer = Jogada no computador
table-last-played = Jogada pela última vez
table-pasted-counts-nowhere = Treino não conta nas suas estatísticas.
table-before-fresh-start = Esta partida é de antes de você zerar as estatísticas.
table-assisted-counts-apart = Uma vitória assistida é contada à parte.
table-assisted-sets-no-best = Isso conta como derrota. Partida assistida não vale recorde.
table-no-moves-count-nowhere = Partida sem jogadas não conta nas suas estatísticas.
table-counts-as-a-loss = Isso conta como derrota.
table-stays-a-loss = Continua contando como derrota: você desistiu, ou abandonou a partida e depois terminou com ajuda.
table-untimed-sets-no-best = Partida sem relógio não vale recorde.
table-no-points = Nenhum ponto desta vez.
table-first-best = { $score } é seu primeiro recorde no { FORM($game, "prose") }.
table-new-best = Novo recorde no { FORM($game, "prose") }. O anterior era { $was }.
table-equals-best = Você igualou seu recorde no { FORM($game, "prose") }.
table-best-is = Seu recorde no { FORM($game, "prose") } é { $best }.
table-looking-back = Procurando onde a partida foi perdida…
table-winnable-to-the-end = Onde você parou ainda dava para vencer.
table-winnable-at-start = Do início dava para vencer.
table-winnable-until = Após a jogada { $number } ainda dava para vencer.

table-left-the-daily = Só a partida diária que você deixou entra no ranking.

table-why-leads-to-win = leva à vitória
table-why-finishes-sequence = completa uma sequência
table-why-builds-in-suit = junta cartas do mesmo naipe
table-why-turns-up-card = vira uma carta
table-why-empties-column = esvazia uma coluna
table-why-opens-move = abre uma jogada melhor
table-why-fills-gap = preenche um espaço, para você poder comprar
table-why-new-cards = traz cartas novas

table-column-numbered = coluna { $number }
table-column-free = Coluna Livre

table-run-unknown = uma carta
table-run-long =
    { FORM($card, $form) } e mais { $more } { $more ->
        [one] carta
       *[other] cartas
    }

table-action-move = { $run } da { $from } para a { $to }
table-action-deal = comprar do monte
table-action-draw = comprar a Pilha { $pile }
table-action-undo = desfazer
table-action-restart = reiniciar

## The coach

coach-wins = vence a partida
coach-both = { $first } e { $second }
coach-to-win = { $does }, rumo à vitória
coach-to-finish-sequence = { $does }, para depois completar uma sequência
coach-to-turn-up-card = { $does }, para depois virar uma carta
coach-to-prepare-deal = { $does } antes da próxima compra
coach-to-empty-column = { $does }, para depois esvaziar uma coluna
coach-to-tidy = { $does } para arrumar a mesa
coach-deals = traz cartas novas, já que nada parece melhor
coach-draws-to-fit = usa uma pilha cuja carta visível se encaixa onde cai
coach-draws-in-suit = usa uma pilha cuja carta visível se encaixa no mesmo naipe
coach-looks-best = parece a melhor opção
coach-aim =
    { $moves ->
        [one] { $moves } jogada para { $gains }
       *[other] { $moves } jogadas para { $gains }
    }
coach-deal-now = comprar, pois nenhuma jogada parece melhor
coach-gains = { $first } e { $second }
coach-gain-win = vencer
coach-gain-sequence = completar uma sequência
coach-gain-card = virar uma carta
coach-gain-empty-column = esvaziar uma coluna
coach-gain-keep-empty-column = manter a coluna vazia
coach-gain-suit = juntar cartas do mesmo naipe
coach-gain-deal = preparar a compra
coach-gain-tidy = arrumar a mesa

coach-finishes-sequence = completa uma sequência
coach-turns-up-card = vira uma carta
coach-empties-column = esvazia uma coluna
coach-builds-in-suit = junta cartas do mesmo naipe
coach-uses-free-column = usa a Coluna Livre
coach-keeps-empty-column = preserva sua coluna vazia
coach-fills-empty-column = preenche uma coluna vazia
coach-uncovers =
    libera { $rank ->
        [1] um Ás
        [11] um Valete
        [12] uma Dama
        [13] um Rei
       *[other] um { $rank }
    }
coach-moves-run-aside = tira uma série do caminho

## What the table says to screen readers

speech-card-with-run = { $card }, série de { $run }
speech-card-covered = { $card }, carta coberta
speech-face-down = Carta fechada
speech-lane-bonus-stands = { $column }, bônus mantido
speech-lane-bonus-spent = { $column }, bônus perdido
speech-column = { $column }: { $cards }.
speech-stretch = { $first } até { $last }
speech-draw-pile = Pilha { $pile }, { $card }.
speech-standing =
    { $deals_left ->
        [0] Não restam compras
        [one] Resta { $deals_left } compra
       *[other] Restam { $deals_left } compras
    }. Sequências: { $done } de { $sequences }. Pontos: { $score }.
speech-bonus-stands = O bônus da Coluna Livre está mantido.
speech-bonus-spent = O bônus da Coluna Livre foi perdido.
speech-seconds-left =
    { $seconds ->
        [0] Restam 0 segundos.
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }

speech-moved = Jogada: { $action }.
speech-undone = Jogada desfeita: { $action }.
speech-dealt =
    Compra: { $cards }. { $left ->
        [0] Não restam compras.
        [one] Resta { $left } compra.
       *[other] Restam { $left } compras.
    }
speech-sequence-finished = Sequência completa: { $done } de { $all }.
speech-turned-up = Carta virada na { $column }: { $card }.
speech-emptied = A { $column } está vazia.
speech-score = Pontos: { $score }.
speech-step-of = Passo { $step } de { $last }.

speech-card-is-face-down = Essa carta está fechada.
speech-column-is-empty = Essa coluna está vazia.
speech-cards-hidden = As cartas ficam ocultas até o relógio correr.
speech-put-back = De volta ao lugar.
speech-took-back = Jogadas desfeitas: { $moves }.
speech-clock-running = O relógio está correndo.
speech-new-game = Nova partida.
speech-dealt-again = Jogo reiniciado.
speech-resumed = Partida retomada.
speech-back-in-the-game = De volta à partida.
speech-played-elsewhere = A partida continuou em outro lugar.

speech-counts-empty = { CAPITAL($column) }, vazia
speech-counts-face-up =
    { CAPITAL($column) }, { $up ->
        [one] uma carta aberta
       *[other] { $up } cartas abertas
    }
speech-counts-both =
    { CAPITAL($column) }, { $down ->
        [one] uma carta fechada
       *[other] { $down } cartas fechadas
    }, { $up ->
        [one] uma aberta
       *[other] { $up } abertas
    }
speech-counts-free-column = Coluna Livre

## Where the games are kept

saving-saved = Salvo
saving-saving = Salvando
saving-fetching = Baixando suas partidas
saving-offline = Offline
saving-not-synced = Não sincronizado

saving-storage-full = O armazenamento está bloqueado ou cheio, e este navegador não consegue salvar tudo. Você pode seguir jogando.
saving-damaged = Não foi possível ler algo salvo neste navegador. Os dados foram guardados à parte, não apagados.
saving-older-games-unreadable = Não foi possível ler as partidas antigas deste navegador agora. Tentando de novo…
saving-session-ended = Sua sessão terminou. Suas partidas ficam neste navegador.
saving-account-deleted = Esta conta foi excluída, junto com as partidas. Recarregue para jogar como visitante.
saving-game-refused = O servidor recusou uma partida, que fica neste navegador. { $why }
saving-server-failed = { $why } Suas partidas estão seguras neste navegador.

saving-guest-games-found =
    Este navegador tem { $games } { $games ->
        [one] partida jogada
       *[other] partidas jogadas
    } como visitante. Depois de adicionar à sua conta, não dá para desfazer.
saving-guest-progress-found = Este navegador tem enigmas, lições ou cartas a resolver de um visitante.
saving-lost-account-found = Este navegador tem as partidas de uma conta que não existe mais no site.

## Illegal moves

refusal-no-such-column = a coluna { $column } não existe
refusal-same-column = as cartas já estão nessa coluna
refusal-too-few-cards = a coluna { $column } não tem tantas cartas abertas
refusal-not-a-run = as cartas só se movem juntas se forem do mesmo naipe e descerem de uma em uma
refusal-does-not-fit = { FORM($card, "article") } não pode ir sobre { FORM($onto, "article") }: precisa de uma carta de valor logo acima ou de uma coluna vazia
refusal-card-awaited = uma carta ainda está sendo virada
refusal-empty-column = para comprar, nenhuma coluna pode estar vazia
refusal-nothing-to-deal = não há mais cartas para comprar
refusal-pile-needed = no Cronometrado, compra-se uma Pilha, de d1 a d5
refusal-no-draw-piles = o Clássico não tem Pilhas de Compra: compre com d
refusal-no-such-pile = a Pilha { $pile } não existe
refusal-pile-used = a Pilha { $pile } já foi comprada
refusal-nothing-to-undo = não há nada para desfazer
refusal-beyond-undo = só dá para desfazer até 300 jogadas
refusal-undo-blocked = no Cronometrado, não dá para desfazer uma compra nem uma sequência completa
refusal-undo-refereed = em partida com árbitro, não dá para desfazer uma compra, uma sequência completa nem uma carta virada
refusal-no-restart = uma partida cronometrada não pode ser reiniciada
refusal-won = a partida já está ganha
refusal-ended = a partida acabou
refusal-no-clock = só o Cronometrado tem relógio
refusal-too-much-time = o relógio vai até 3.600 segundos
refusal-too-many-actions = uma partida tem no máximo 100.000 ações
refusal-other = isso não é permitido

## Impossible deals

deal-mode = o modo deve ser classic ou timed
deal-classic-suits = o Clássico é jogado com 1, 2 ou 4 naipes
deal-timed-suits = o Cronometrado é jogado com 1 ou 2 naipes
deal-seed = o número do jogo (seed) deve ser um inteiro de 0 a 4294967295
deal-other = esse jogo não é possível

## Notices in a refereed game

referee-no-help-when-refereed = Em partida com árbitro, não há dicas, mentor nem solucionador.
referee-end-this-game-first = Encerre esta partida primeiro e depois comece outra em Competir.
referee-before-refereed = Você tem { $limit }. O relógio começa quando você mandar, ou sozinho em até um minuto.
referee-resumes-in = O relógio começa sozinho em { $wait }.
referee-pause-on-its-way = O relógio corre até o árbitro saber da pausa.
referee-nothing-known-offline = A mesa volta sozinha assim que houver conexão com o árbitro.
referee-end-on-its-way = A partida será encerrada e pontuada assim que o árbitro receber o aviso.
referee-not-started = A partida ainda não começou.
referee-paused = A partida está em pausa.
referee-no-pause-left = Você já usou os 60 segundos de pausa.
referee-overtaken = Outra jogada foi feita antes.
referee-too-long = Esta partida com árbitro chegou ao limite de ações.
referee-over = A partida acabou.
referee-illegal = O árbitro não permitiu essa jogada.
referee-called-off = O torneio foi removido, o que encerrou esta partida. Sua taxa de inscrição foi devolvida.
referee-closed-by-referee = O árbitro encerrou a partida, com esta pontuação.
referee-waiting-for-referee = Aguardando o árbitro, com o relógio correndo…
referee-unreachable = Sem conexão com o árbitro, e o relógio está correndo. Tentando de novo…
referee-signed-out = Sua sessão terminou, e o relógio está correndo. Entre de novo para continuar.
referee-lost-account = Esta conta foi excluída, então a partida não pode continuar.
referee-lost-game = O árbitro não reconhece mais esta partida. Recarregue a página.

## The review of a game

review-graph = Sua chance de vencer, jogada a jogada
review-at-start = No início: { $chance }%
review-point = Após a jogada { $moves }: { $chance }%
review-after-deal = Após a compra { $deal }: { $chance }%.
review-at-the-end = No fim: { $chance }%.

review-working-out-chances = Calculando suas chances…
review-unavailable = Não foi possível iniciar o mentor. Verifique a conexão e tente de novo.
review-too-long = O mentor revisa partidas de até { $most } jogadas.
review-played-well = Você jogou quase tão bem quanto o mentor.
review-too-short = Há poucas jogadas para avaliar o seu jogo.
review-lost-some = Seu jogo desperdiçou parte da sua chance.
review-lost-most = Seu jogo desperdiçou a maior parte da sua chance.

review-no-luck = As cartas não ajudaram nem atrapalharam.
review-good-luck = As cartas ajudaram.
review-bad-luck = As cartas não ajudaram.
review-habit = Da próxima vez, { $habit }.
review-habit-dealt-too-soon = faça todas as jogadas úteis antes de comprar
review-habit-missed-sequence = procure primeiro um naipe que dê para completar
review-habit-spent-empty-column = só ocupe uma coluna vazia se puder esvaziá-la de novo
review-habit-missed-empty-column = procure primeiro um jeito de esvaziar uma coluna
review-habit-missed-card = planeje como virar mais cartas antes de jogar
review-habit-missed-suit = junte as cartas do mesmo naipe enquanto der
review-habit-other = compare dois ou três planos antes de jogar
review-ended-with-a-chance = A partida parou quando ainda havia { $chance }% de chance.

review-mistake = A jogada { $number } reduziu a chance de { $before }% para { $after }%.
review-cards = O que saiu levou a chance de { $before }% para { $after }%.
review-plan-ends = O plano termina aqui.

review-flaw-dealt-too-soon = Havia mais a fazer antes de comprar.
review-flaw-missed-sequence = Ela deixou escapar uma sequência completa.
review-flaw-spent-empty-column = Ela gastou uma coluna vazia que dava para manter.
review-flaw-missed-empty-column = Ela desperdiçou a chance de esvaziar uma coluna.
review-flaw-missed-card = Ela prendeu uma carta que dava para virar.
review-flaw-missed-suit = Antes, dava para juntar mais cartas do mesmo naipe.
review-flaw-other = Ela deixa uma mesa em que o mentor vence menos vezes.
review-kind-dealt-too-soon = Comprar cedo demais
review-kind-missed-sequence = Perder uma sequência
review-kind-spent-empty-column = Gastar uma coluna vazia
review-kind-missed-empty-column = Deixar de esvaziar uma coluna
review-kind-missed-card = Deixar de virar uma carta
review-kind-missed-suit = Não juntar o mesmo naipe
review-kind-other = Escolher um plano pior

## The lessons

lesson-this-is-a-lesson = Isto é uma lição. Para uma partida, escolha Jogar.
lesson-follow-the-lesson = Isso é permitido, mas nesta lição faça o que está em destaque.
lesson-is-done = Lição concluída.
lesson-heading = Aprenda a jogar
lesson-lessons = Lições
lesson-move-onto = Coloque { FORM($run, "article") } sobre { FORM($onto, "article") }.
lesson-move-to-free-column = Mova { FORM($run, "article") } para a Coluna Livre.
lesson-move-to-gap = Mova { FORM($run, "article") } para uma coluna vazia.
lesson-deal = Aperte Comprar.
lesson-draw = Compre a Pilha { $pile }.
lesson-end = Aperte Encerrar e depois Encerrar partida.
lesson-enter-does-it = A tecla Enter faz isso.

lesson-title-moving = Como mover as cartas
lesson-title-runs = Séries
lesson-title-empty-columns = Colunas vazias
lesson-title-dealing = Como comprar
lesson-title-sequences = Como completar uma sequência
lesson-title-two-suits = Dois naipes
lesson-title-draw-piles = As Pilhas de Compra
lesson-title-free-column = A Coluna Livre
lesson-title-ending = Quando encerrar

lesson-moving-1 = Uma carta pode ir sobre outra de valor logo acima. Toque nela ou arraste-a.
lesson-moving-2 = A carta de baixo virou. Cada carta virada dá a você mais opções.
lesson-moving-3 = Muito bem! Virar as cartas fechadas é o primeiro objetivo de toda partida.
lesson-runs-1 = Cartas do mesmo naipe em ordem decrescente formam uma série. Aumente esta.
lesson-runs-2 = A série se move inteira. Pegue-a pela carta mais alta.
lesson-runs-3 = Quanto mais longas as séries, mais cartas você move de uma vez.
lesson-empty-columns-1 = Mova a última carta de uma coluna, e ela fica vazia.
lesson-empty-columns-2 = Uma coluna vazia aceita qualquer carta ou série. Use-a para chegar às cartas fechadas.
lesson-empty-columns-3 = Colunas vazias são sua melhor ferramenta, então tente recuperá-las.
lesson-dealing-1 = Faça todas as jogadas úteis antes de comprar do monte: a compra cobre suas séries.
lesson-dealing-2 = Agora não resta nada de útil. A compra põe uma carta nova em cada coluna.
lesson-dealing-3 = São cinco compras. Para fazer cada uma, nenhuma coluna pode estar vazia.
lesson-sequences-1 = Uma série do Rei ao Ás é uma sequência. Esta está quase pronta.
lesson-sequences-2 = Mais uma jogada e ela fica completa.
lesson-sequences-3 = A sequência sai da mesa. Complete oito e você vence. Agora é só jogar!
lesson-two-suits-1 = Com mais naipes, uma carta ainda pode ir sobre qualquer naipe.
lesson-two-suits-2 = Mas naipes misturados não se movem juntos. Fique no mesmo naipe sempre que puder.
lesson-two-suits-3 = Estas são do mesmo naipe, então se movem como uma série.
lesson-two-suits-4 = O Clássico é isso. Agora vem o Cronometrado, o modo contra o relógio.
lesson-draw-piles-1 = O Cronometrado tem dez minutos e cinco Pilhas de Compra, para usar em qualquer ordem.
lesson-draw-piles-2 = Cada pilha mostra a carta que cairá na primeira coluna. Essa compra não pode ser desfeita, então olhe antes.
lesson-free-column-1 = A Coluna Livre, a última, aceita qualquer carta ou série, e nenhuma compra a cobre. Toque na carta e depois na coluna.
lesson-free-column-2 = Usá-la, mesmo uma só vez, custa o bônus de 100 pontos. Depois disso, não custa mais nada.
lesson-free-column-3 = Por isso, só a use se ela for render mais de 100 pontos.
lesson-ending-1 = Não resta nada de útil. Com uma sequência feita, o tempo que sobra vale pontos, então não espere.
lesson-ending-2 = É isso! Numa partida, Dica mostra uma jogada e Desfazer volta atrás.

## The puzzles

puzzle-this-is-a-puzzle = Isto é um enigma. Escolha Mostrar para ver a solução, ou Jogar para uma partida.
puzzle-setting-out-puzzle = Arrumando as cartas…
puzzle-unavailable = Não foi possível carregar o enigma. Verifique a conexão e escolha De novo.
puzzle-no-deal-in-puzzle = Um enigma se resolve sem comprar cartas.
puzzle-is-done = Enigma concluído.
puzzle-heading = Enigmas
puzzle-description = Três enigmas de Paciência Spider por dia, de um ou dois minutos cada.
puzzle-todays =
    { $level ->
        [0] Enigma fácil de hoje
        [1] Enigma médio de hoje
       *[other] Enigma difícil de hoje
    }
puzzle-another =
    { $level ->
        [0] Enigma { $number }, fácil
        [1] Enigma { $number }, médio
       *[other] Enigma { $number }, difícil
    }
puzzle-task =
    { $goal } Dá para fazer em { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }, sem comprar.
puzzle-solved =
    Resolvido em { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }!
puzzle-all-of-todays-solved = Resolvido! Você fez os três de hoje. Para mais, escolha Próximo.
puzzle-solution-shown = É assim que se faz. Escolha De novo para resolver por conta própria.
puzzle-shown-does-not-count = É assim que se faz. Um enigma já mostrado não conta para os seus dias seguidos.

puzzle-goal-empty-column = Esvazie uma coluna.
puzzle-goal-finish-sequence = Complete uma sequência.
puzzle-goal-turn-up = Vire uma carta e ainda fique com uma coluna vazia.
puzzle-list = Enigmas e treinos de hoje
puzzle-listed-solved = { $name }, resolvido
drill-drills = Treinos
drill-number = Treino { $number }
drill-heading = Da sua própria partida
drill-description = Uma posição em que havia uma jogada melhor.
drill-goal = Ache o melhor jeito de { $gains }.
drill-length =
    { $moves ->
        [one] O mentor usa { $moves } jogada.
       *[other] O mentor usa { $moves } jogadas.
    }
drill-solved = Resolvido! Vale mais ou menos o mesmo que o plano do mentor.
drill-failed = Não resolvido: sua jogada { $number } custou caro.
drill-is-over = Esta tentativa acabou. Escolha De novo para repetir.
drill-game-unfinished = Este treino abre quando a partida dele terminar.
drill-none = Não há treino neste endereço.

## Challenges between friends

challenge-challenge-a-friend = Desafiar um amigo
challenge-about-challenges = Envie o link de um jogo que você jogou, com o seu resultado a superar. Ninguém precisa de conta.
challenge-your-name = Seu nome
challenge-name-hint = Fica visível para quem tiver o link.
challenge-make = Criar o link
challenge-of-game = { $game }, { $score } pontos
challenge-now-ready = O link do seu desafio está pronto.
challenge-not-made = Seu desafio não foi criado. { $why }
challenge-making = Criando seu link…
challenge-no-such-game = Um desafio precisa de uma vitória neste navegador, ou de um jogo Cronometrado com pontos.
challenge-will-send-later = Sem conexão com o servidor. Seu resultado está seguro aqui e será enviado automaticamente.
challenge-will-keep-trying = Sem conexão com o servidor. Quando houver, o link será criado aqui ou na mesa.
challenge-needs-scripts = Sua partida está salva neste navegador, e é preciso JavaScript para enviá-la.

challenge-challenges-you = { $name } desafia você no Spider
challenge-untitled = Um desafio de Spider
challenge-terms = { $game }. A pontuação a bater é { $score }.
challenge-terms-unwon = { $game }. Quem desafiou não venceu. Você consegue?
challenge-score-coached = { $score } (com mentor)
challenge-score-assisted = { $score } (partida assistida)
challenge-score-untimed = { $score } (sem relógio)
challenge-score-retried = { $score } (nova tentativa)
challenge-terms-of-rematch = { $game }. Marque a primeira pontuação.
challenge-invite = Você consegue ganhar de mim neste jogo de Spider? { $game }.
challenge-share = Enviar o link
challenge-expired = Este desafio expirou
challenge-full = Este desafio está lotado
challenge-play-anyway = Jogar mesmo assim
challenge-bad-link = Esse link não é de um desafio. Parte dele pode ter sido cortada.

challenge-to-beat = A bater: { $score }, de { $name }
challenge-to-beat-guest = A bater: { $score }, de um visitante
challenge-any-win-beats = Qualquer vitória supera { $name }
challenge-any-win-beats-guest = Qualquer vitória supera o visitante
challenge-nothing-to-beat = Desafio: vale a sua primeira tentativa
challenge-not-your-entry = Só vale a sua primeira tentativa, não esta
challenge-beat-target = Isso supera a meta de { $target }.
challenge-equalled-target = Isso iguala a meta de { $target }.
challenge-missed-target = Isso não supera a meta de { $target }.
challenge-beat-their-loss = Isso supera a meta, uma partida não vencida.

challenge-results = Resultados do desafio
challenge-sending = Buscando e enviando seu resultado…
challenge-play-first = Os resultados aparecem depois que você jogar.
challenge-play = Jogar o desafio
challenge-resume = Retomar sua partida
challenge-ready = Seu desafio está pronto
challenge-rematch-ready = Sua revanche está pronta
challenge-they-are-told = Os outros ficam sabendo na próxima visita. Você também pode enviar o link.
challenge-you-won = Você venceu o desafio
challenge-you-lost = Você perdeu o desafio
challenge-drawn = O desafio deu empate
challenge-place = Você está em { $place }º lugar de { $of }
challenge-unranked = Seu resultado aparece na lista, sem colocação
challenge-open-until = { $game }. Aberto até [].
challenge-closed = { $game }. Encerrado.
challenge-pass-it-on = Envie para um amigo ou para um grupo. Os resultados aparecem aqui.
challenge-honour = Vale a primeira tentativa de cada jogador. O servidor confere todas as jogadas, e o resto fica na base da confiança.
challenge-give-your-name = Diga quem você é, para os outros saberem de quem é este resultado.
challenge-save-name = Salvar nome
challenge-change-name = Mudar seu nome
challenge-sign-up-to-keep = Seus desafios ficam ligados a este navegador. [Crie uma conta] para tê-los em todos os dispositivos.
challenge-a-guest = Um visitante
challenge-guest = [] (visitante)
challenge-result = Resultado
challenge-score = Pontos
challenge-moves = Jogadas
challenge-undos = Desfeitas
challenge-time = Tempo
challenge-help = Ajuda
challenge-tally = Placar
challenge-game = Partida
challenge-won = Venceu
challenge-not-won = Não venceu
challenge-cleared = Mesa limpa
challenge-ended = Por pontos
challenge-playing = Jogando
challenge-unaided = Nenhuma
challenge-coached = Com mentor
challenge-assisted = Assistida
challenge-untimed = Sem relógio
challenge-retried = Nova tentativa
challenge-leading =
    Você ganha por { $won } a { $lost }{ $drawn ->
        [0] { "" }
        [one] , com { $drawn } empate
       *[other] , com { $drawn } empates
    }
challenge-trailing =
    Você perde por { $lost } a { $won }{ $drawn ->
        [0] { "" }
        [one] , com { $drawn } empate
       *[other] , com { $drawn } empates
    }
challenge-level =
    Tudo igual: { $won } a { $lost }{ $drawn ->
        [0] { "" }
        [one] , com { $drawn } empate
       *[other] , com { $drawn } empates
    }
challenge-step-through = Ver as jogadas
challenge-ask-to-freeze = Tornar seu resultado definitivo?
challenge-freezing-is-final = Depois de ver as jogadas, continuar jogando não melhora mais seu resultado.
challenge-show-their-moves = Ver as jogadas
challenge-back-to-results = Voltar aos resultados
challenge-rematch = Revanche em um novo jogo
challenge-play-rematch = Jogar a revanche
challenge-see-rematch = Ver a revanche
challenge-rematch-sent = [] jogou uma revanche e está esperando você.

challenge-new-entry = { $name } tem um resultado no seu desafio
challenge-new-rematch = { $name } quer revanche.
challenge-listed =
    { $game } · { $entries } { $entries ->
        [0] resultados
        [one] resultado
       *[other] resultados
    } · []
challenge-unfinished = { $game } · Ainda não terminado
challenge-from = Desafio de { $name }
challenge-to-play = Um desafio para jogar
challenge-yours = Seu desafio
challenge-with-one = Desafio com []
challenge-with =
    Desafio com [] e mais { $others } { $others ->
        [one] pessoa
       *[other] pessoas
    }

## Every page

site-site-name = Paciência Spider
site-short-name = Spider
site-title = { $heading } · Paciência Spider
site-description = Paciência Spider nos modos Clássico e Cronometrado, grátis no navegador. Sem cadastro.
site-brand = Jogar Spider
site-not-loaded = Não foi possível carregar parte desta página. Verifique sua conexão e recarregue.
site-navigation = Site
site-puzzles = Enigmas
site-learn = Aprender
site-daily = Do dia
site-compete = Competir
site-statistics = Estatísticas
site-rules = Regras
site-account = Conta
site-sign-in = Entrar

site-no-such-page = Página não encontrada
site-nothing-here = Não há nada neste endereço.
site-failed = Não deu certo
site-back-to-compete = Voltar a Competir
site-todays-deals = Jogos de hoje
site-play-new-deal = Começar um novo jogo

site-copy-link = Copiar link
site-copied = Copiado.
site-copy-it-yourself = Este navegador não conseguiu copiar. Selecione e copie manualmente.

site-offline = Você está offline
site-needs-server = Esta página precisa do servidor. Os dois modos de jogo, o solucionador, as regras e suas estatísticas funcionam sem ele.
site-play = Jogar

site-place = Lugar
site-player = Jogador
site-face-down =
    { $face_down } { $face_down ->
        [0] fechadas
        [one] fechada
       *[other] fechadas
    }
site-headway =
    { $sequences } { $sequences ->
        [0] sequências
        [one] sequência
       *[other] sequências
    }, { $face_down } { $face_down ->
        [0] cartas fechadas
        [one] carta fechada
       *[other] cartas fechadas
    }
site-more-rows = Mais { $rows }
site-former-member = Ex-membro
site-viewer = [] (você)

## Dates

date-month = { CAPITAL($month) } de { $year }
date-month-name =
    { $number ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[other] dezembro
    }
date-short-month-name =
    { $number ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[other] dez.
    }

date-day =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month } de { $year }

date-moment = { $day } de { $month } de { $year }, { $time } UTC

date-weekday =
    { $number ->
        [0] seg
        [1] ter
        [2] qua
        [3] qui
        [4] sex
        [5] sáb
       *[other] dom
    }

## The daily deal

daily-title = Jogo do dia, { $day }
daily-description = Um jogo de Paciência Spider com solução para cada número de naipes, igual para todos.
daily-about-deals = Os mesmos jogos para todos, sempre com solução comprovada. Os novos chegam à meia-noite, no seu horário.
daily-play-suits = Jogar com { $suits }
daily-earlier-month = Mês anterior
daily-later-month = Mês seguinte
daily-no-such-day = Esse link não indica um dia
daily-how-to-write-a-day = A data é escrita como ano, mês e dia, por exemplo 2026-12-25.

daily-puzzles = Os três enigmas de hoje
daily-about-puzzles = Cinco minutos. Resolvê-los também conta para os seus dias seguidos.
daily-past-puzzles = Os três enigmas deste dia
daily-coach-wins = O mentor vence { $percent }% de jogos assim
daily-not-kept = Os jogos deste dia precisam de conexão.
daily-offline = Os rankings precisam de conexão. A partida de um membro é enviada quando houver.

daily-leaderboards = Rankings
daily-about-ranking = A primeira tentativa de cada membro entra no ranking, a menos que seja com mentor ou assistida. O servidor confere todas as jogadas, mas o resto fica na base da confiança: qualquer um pode passar um jogo numerado por um solucionador.
daily-sign-up-to-rank = [Crie uma conta] para aparecer na lista.
daily-leaderboard = Ranking, { $suits }
daily-result = Resultado
daily-score = Pontos
daily-time = Tempo
daily-won = Venceu
daily-not-won = Não venceu
daily-playing = Jogando
daily-won-coached = Venceu, com mentor
daily-not-won-coached = Não venceu, com mentor
daily-won-assisted = Venceu, partida assistida
daily-not-won-assisted = Não venceu, partida assistida
daily-nobody-played = Ninguém jogou ainda.

## A player's record at the daily deals

record-your-record = Seu desempenho
record-daily-streak = Dias seguidos: { $days }
record-streaks = Dias seguidos: { $current }. Recorde: { $best }.
record-nothing-played = Você ainda não tentou os jogos deste dia.
record-shared =
    Spider do dia, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    Spider do dia, { $date }
    { $results }
    Dias seguidos: { $streak }
    { $link }
record-share = Compartilhar resultado
record-deal-won = ★ Vencido
record-deal-begun = Iniciado
record-puzzles-solved = ◆ Resolvidos, o que conta para os seus dias seguidos.
record-day-won = , vitória
record-day-puzzled = , enigmas resolvidos
record-legend = ★ jogo vencido · ◆ enigmas resolvidos
record-month =
    { CAPITAL($month) }: { $marked } de { $all } { $all ->
        [one] dia
       *[other] dias
    }
record-how-to-earn-a-trophy = Marque todos os dias para ganhar o troféu de prata, ou vença em todos para o de ouro. Jogos passados também valem.
record-gold-trophy = Ouro, { $month }
record-silver-trophy = Prata, { $month }
record-puzzles = Enigmas: ◆ resolvidos
record-won =
    { $suits }: ★ vitória em { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } tentativas
    }{ $help ->
        [assisted] , partida assistida
        [coached] , com mentor
       *[other] { "" }
    }
record-not-won =
    { $suits }: ainda sem vitória{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } tentativas
    }{ $help ->
        [assisted] , partida assistida
        [coached] , com mentor
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = Estes dados ficam neste navegador. [Crie uma conta] para tê-los em todos os dispositivos.
stats-needs-scripts = As estatísticas precisam de JavaScript.
stats-nothing-played = Sua taxa de vitórias, suas vitórias seguidas e suas melhores partidas vão aparecer aqui.
stats-play-first-game = Jogar uma partida
stats-unplayed = Modos que você ainda não jogou

stats-counting-all = Contando todas as partidas
stats-counting-since = Contando desde { $day }
stats-fresh-start = Recomeçar do zero
stats-about-fresh-start = Os números e os gráficos voltam a zero. Nenhuma partida é apagada: o histórico guarda todas, e você pode voltar a contar tudo quando quiser.
stats-start-afresh = Zerar estatísticas
stats-started-afresh = Você zerou as estatísticas em { $day }.
stats-count-everything = Voltar a contar tudo

stats-played = Partidas
stats-wins = Vitórias
stats-won = Vitória
stats-win-rate = Taxa de vitórias
stats-best-score = Recorde
stats-average-score = Pontuação média
stats-against-par = Frente ao par, em média
stats-par = Par { $par }
stats-refereed = Partidas com árbitro, { $suits }
stats-fewest-moves = Menos jogadas
stats-fastest-win = Vitória mais rápida
stats-current-streak = Vitórias seguidas
stats-best-streak = Mais vitórias seguidas
stats-wins-without-undo = Vitórias sem desfazer
stats-in-progress = Em andamento
stats-assisted-wins = Vitórias assistidas
stats-coach-win-rate = Taxa do mentor em partidas assim
stats-progress = Progresso
stats-progress-in = Progresso: { $game }
stats-reviewing = Revisando suas partidas…
stats-chance-lost = Chance perdida por erros
stats-chance-lost-in-each = A parte da sua chance perdida em cada partida por erros grandes e pequenos. Quanto menor, melhor.
stats-sequences-finished = Sequências completas, no total
stats-commonest-mistake = Erro mais comum
stats-from-to = { $before } → { $latest }
stats-over-games =
    { $games ->
        [one] Em { $games } partida sem ajuda.
       *[other] Em { $games } partidas sem ajuda.
    }
stats-compared = As { $games } partidas anteriores → as últimas { $games }, sem ajuda.
stats-of = { $some } de { $all }

stats-results-over-time = Resultados ao longo do tempo
stats-show = Mostrar
stats-all-games = Todas as partidas
stats-nothing-to-chart = Termine uma partida, e ela aparece aqui.
stats-trend-so-far = Sua taxa de vitórias até agora é de { $latest }%.
stats-trend-lately =
    Sua taxa de vitórias { $games ->
        [one] na última partida
       *[other] nas últimas { $games } partidas
    } é de { $latest }%.
stats-trend-range = Ela variou entre { $low }% e { $high }%.
stats-as-list = Ver como lista
stats-after = Após a partida { $games }, { $day }
stats-scores = Pontuações
stats-chart =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    }, { $won ->
        [0] nenhuma vitória
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, de { $from } a { $to }. Cada barra representa { $games_per_bar } { $games_per_bar ->
        [one] partida
       *[other] partidas
    }: a altura é a pontuação, até { $top }, e as vitórias aparecem preenchidas.

stats-history = Histórico
stats-no-games = Nenhuma partida ainda.
stats-range = { $first } a { $last } de { $all }
stats-newest = Início
stats-newer = Mais recentes
stats-older = Mais antigas
stats-oldest = Fim

stats-ended = Encerrada
stats-left = Abandonada
stats-given-up = Desistência
stats-being-played = Em andamento
stats-unrated-match = Duelo amistoso
stats-rated-match = Duelo ranqueado
stats-tournament = Torneio
stats-game = { $game }, jogo { $seed }
stats-score = pontuação { $score }
stats-moves =
    { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
stats-pasted = treino
stats-daily = jogo do dia
stats-assisted = assistida
stats-coached = com mentor
stats-no-undo = sem desfazer
stats-untimed = sem relógio
stats-loss-until-won = já foi abandonada: é derrota, a menos que você vença sem assistência
stats-resume = Retomar
stats-deal-again = Repetir o jogo
stats-review = Revisão
stats-result = Resultado

stats-keeping = Como guardar suas partidas
stats-storage-lasts = Este navegador aceitou guardar suas partidas até você limpar os dados dele.
stats-storage-may-be-cleared = Este navegador pode apagar suas partidas se faltar espaço.
stats-about-transfer = Exportar salva suas partidas e configurações em um arquivo. Importar junta esse arquivo ao que já existe, neste navegador ou em outro.
stats-export = Exportar partidas
stats-import = Importar partidas

stats-category-no-undo = { $game }, sem desfazer

## Exporting and importing games

transfer-exported =
    { $games ->
        [0] Nenhuma partida exportada.
        [one] { $games } partida exportada.
       *[other] { $games } partidas exportadas.
    }
transfer-exporting = Exportando…
transfer-may-lack-some = Não foi possível acessar sua conta, que pode ter mais.
transfer-cannot-export = Não foi possível ler algumas das suas partidas agora, então nada foi exportado. Tente de novo.
transfer-account-unreachable = Suas partidas estão na sua conta, que não pode ser acessada agora.
transfer-importing = Importando…
transfer-imported-without-games = Importado. O arquivo não contém partidas.
transfer-cannot-store = O armazenamento está bloqueado ou cheio, e a importação parou.
transfer-waiting-for-storage = O armazenamento está bloqueado ou cheio. A importação continua quando houver espaço.
transfer-interrupted = A importação foi interrompida antes de começar. Escolha o arquivo de novo.
transfer-imported =
    { $games ->
        [0] Nenhuma partida importada.
        [one] { $games } partida importada.
       *[other] { $games } partidas importadas.
    }
transfer-known =
    { $games ->
        [one] { $games } já estava aqui.
       *[other] { $games } já estavam aqui.
    }
transfer-unreadable =
    Não foi possível ler { $games } { $games ->
        [one] partida
       *[other] partidas
    } do arquivo.
transfer-not-an-export = Esse arquivo não é uma exportação de partidas do Spider. Escolha o arquivo .json salvo com Exportar partidas.
transfer-cut-short = Esse arquivo está incompleto, então nada foi importado. Exporte-o de novo.
transfer-from-later-release = Esse arquivo é de uma versão mais nova do Spider. Recarregue esta página e tente de novo.
transfer-too-large = O arquivo a importar pode ter no máximo { $most_megabytes } MB.
transfer-file-unreadable = Não foi possível abrir esse arquivo.

## Solving a game from another app

solving-title = Resolva qualquer jogo
solving-about = Empacou em outro app? Informe as cartas e siga as jogadas.
solving-needs-scripts = O solucionador roda no seu navegador e precisa de JavaScript e WebAssembly.
solving-table = A mesa
solving-stock = O monte, começando pela próxima compra
solving-keypad = O que fazer agora
solving-keys = No teclado, digite as cartas como KS ou 10H. # adiciona uma carta fechada, e o ponto final, a próxima da série. Enter avança, Backspace volta e as setas escolhem o lugar.
solving-setup = Informar outro jogo
solving-new-deal = Um jogo novo
solving-under-way = Uma partida em andamento
solving-bring-back = Recuperar o último
solving-deals-left = Compras restantes
solving-paste = Colar uma mesa ou um registro
solving-about-pasting = Uma linha por coluna, começando pela carta do fundo, como 1: ## -4D KS 9H..7H. Depois o monte, ou stock: 3.
solving-pasting-is-help = Se você colar um jogo numerado, o que jogar nele depois conta como assistido.
solving-paste-again-for-help = Sua partida em andamento deste jogo passaria a ser assistida e ficaria fora do ranking. Pressione de novo para continuar.
solving-open-pasted = Abrir

solving-place = { CAPITAL($place) }: { $card }
solving-place-unknown = { CAPITAL($place) }: desconhecida
solving-add-to = Adicionar à coluna { $column }
solving-empty-column = Coluna { $column }: vazia
solving-suit = { CAPITAL($suit) }
solving-face-down = Fechada
solving-next-column = Próxima coluna
solving-start = Começar
solving-moves-dropped = As jogadas anteriores não combinam com estas cartas, então o jogo segue daqui.
solving-why-restart = A próxima tentativa usará as cartas que você já viu.
solving-why-undo-to-uncover = Isto parece perdido, e de lá dá para revelar outra carta.
solving-why-undo-to-win = Daqui não se achou vitória, mas de lá há uma.
solving-change-card = Trocar esta carta
solving-is-this-it = Esta é a sua mesa? Se for, toque em Começar.
solving-rank-first = Escolha primeiro o valor.
solving-wrong-count = A conta não fecha. As compras restantes são mesmo { $deals }? Se sim, falta ou sobra alguma carta, pois o total é { $cards }.
solving-how-many-face-down = Coluna { $column }: quantas estão fechadas?
solving-how-many-deals = Quantas compras restam?
solving-so-many-face-down = Fechadas: { $count }
solving-remove = Remover a carta
solving-insert = Inserir

solving-how-many-suits = Quantos naipes tem o seu jogo?
solving-which-card = { CAPITAL($place) }: qual é a carta?
solving-which-next = Coluna { $column }: a próxima carta, a partir do fundo
solving-which-suit = { CAPITAL($rank) } de qual naipe?
solving-which-is-finished = De qual naipe é a sequência completa?
solving-which-are-finished = De quais naipes são as sequências completas? Falta informar { $left }.
solving-can-start = Já dá para começar. As cartas ocultas são opcionais.
solving-all-entered = Todas as cartas foram informadas.
solving-used-up = Essa carta já se esgotou. Se ela está certa, alguma anterior está errada.

solving-turned-up = Qual carta virou na coluna { $column }?
solving-thinking = Pensando…
solving-step = { CAPITAL($action) }
solving-why = Essa jogada { $why }.
solving-chance = Chance de { $percent }%.
solving-unknown =
    { $cards ->
        [0] Nenhuma carta desconhecida.
        [one] { $cards } carta desconhecida.
       *[other] { $cards } cartas desconhecidas.
    }
solving-uncover-column = A revelar agora: coluna { $column }.
solving-uncover-stock = A revelar agora: o monte.
solving-moves-to-win =
    Todas as cartas são conhecidas. { $moves ->
        [one] Falta { $moves } jogada
       *[other] Faltam { $moves } jogadas
    } para a vitória.
solving-undo-some =
    Desfazer { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }
solving-undo-all =
    Voltar à mesa que você informou, desfazendo { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }
solving-move-where = Toque na coluna para onde você moveu a carta.
solving-won = Com isso, a partida está ganha.
solving-lost = Esta mesa não tem solução. Desfaça algumas jogadas no seu app e informe a nova mesa.
solving-no-way-found = Nenhuma saída foi encontrada, mas ela pode existir. Tente suas próprias jogadas ou uma mesa anterior.
solving-unavailable = Não foi possível carregar o solucionador. Verifique a conexão.
solving-done = Feito
solving-back = Voltar
solving-wrong-card = Carta errada
solving-try-again = Tentar de novo
solving-deal-instead = Eu comprei
solving-restart = Recomeçar
solving-uncover = Revelar as cartas primeiro
solving-edit-cards = Editar as cartas
solving-about-own-moves = Fez outra jogada? Toque na carta e depois no lugar para onde ela foi.

solving-place-face-up = coluna { $column }, carta aberta
solving-place-in-column = coluna { $column }, carta { $card }
solving-place-in-stock = compra { $deal }, carta { $card }

## Reading a record

reading-too-large = o registro passa do limite de 1 MiB
reading-too-many-actions = o registro passa do limite de 100.000 ações
reading-no-deal = o registro precisa de uma linha como “seed: 123”, de um layout ou das dez colunas de uma mesa
reading-illegal = jogada { $number } ({ $action }): { $refusal }
reading-unknown-cards =
    a mesa tem { $cards } { $cards ->
        [one] carta desconhecida
       *[other] cartas desconhecidas
    }; “Resolver um jogo de outro app” pode guiar você
reading-line = linha { $line }: { $cause }
reading-other = não foi possível ler o registro

reading-no-key = era esperada uma linha como “seed: 123”, e não { $text }
reading-unknown-key = chave desconhecida: { $key }; as chaves são mode, suits, seed, layout, moves, seconds_left
reading-unknown-table-key = chave desconhecida: { $key }; as chaves de uma mesa são suits, stock, done e moves
reading-repeated-key = a chave { $key } está repetida
reading-bad-move = não foi possível ler a jogada { $number } ({ $text }); uma jogada se escreve como 3-7, 10-2x3, u, r, d ou d1, com números a partir de 1
reading-seconds = seconds_left deve ser um número inteiro
reading-not-classic = só uma partida do Clássico pode ser escrita como mesa
reading-seed-and-layout = um jogo precisa de seed ou de layout, mas não dos dois
reading-card-count =
    o layout tem { $found } { $found ->
        [0] cartas
        [one] carta
       *[other] cartas
    }, mas este modo tem { $expected }
reading-wrong-cards = o layout tem { $found } de { $card }, mas este modo, com este número de naipes, tem { $expected }
reading-other-suits = { $cause }; para estas cartas, adicione a linha “suits: { $suits }”
reading-other-game = { $cause }; para estas cartas, adicione as linhas “mode: { $mode }” e “suits: { $suits }”
reading-by-columns = parece haver uma coluna por linha, mas o layout segue a ordem em que as cartas são dadas; tire “layout:” para que o texto seja lido como mesa e ponha - antes de cada carta fechada
reading-timed-by-columns = parece haver uma coluna por linha, mas o layout segue a ordem em que as cartas são dadas; escreva fileira por fileira
reading-bad-layout-card = { $text } não é uma carta; uma carta se escreve como KS, TH, 10H ou 2C
reading-bad-table-card = { $text } não é uma carta; uma carta se escreve como KS, 10h ou 2♣, com - antes se estiver fechada, ou como ## se for desconhecida
reading-bad-run = { $text } não é uma carta; uma série desce no mesmo naipe, como 9H..7H
reading-too-jumbled = a coluna { $column } tem mais cartas fora de ordem do que as distribuições poderiam ter posto; as fechadas levam um - antes
reading-read-as-deal = isto foi lido como uma distribuição nova, com só a última carta de cada coluna aberta
reading-perhaps-no-stock = { $cause }; se ainda há distribuições, acrescente uma linha como "stock: 3"
reading-no-deal-in-link = este link não indica nenhuma distribuição; os que indicam contêm "seed="
reading-broken-link = este link está quebrado em duas linhas; junte-as
reading-where-is-the-stock = não está claro onde termina a última coluna; ponha "stock:" antes do monte
reading-grid-hole = a coluna { $column } da grade tem uma célula vazia acima desta carta
reading-grid-out-of-line = estas cartas não estão alinhadas sob as dez colunas da grade
reading-grid-or-lines = pode ser uma coluna por linha ou uma grade; dê a cada linha um rótulo como "1:", ou ponha os números de 1 a 10 acima da grade
reading-no-cards = a mesa não tem cartas
reading-ten-or-ace = T pode ser um dez ou um ás russo; escreva o dez como 10 e o ás como A
reading-no-suit = { $text } não tem naipe; se o jogo só tem um, acrescente a linha "suits: 1"
reading-bad-done = done leva um naipe para cada sequência completa, como “done: S H”
reading-bare-deck = isto parece um baralho inteiro; ponha “layout:” antes, se estiver na ordem em que as cartas são dadas, ou digite uma coluna por linha, com um rótulo como “1:”
reading-far-too-many-cards = a mesa tem muito mais que as 104 cartas de um jogo
reading-missing-column = a coluna { $column } deveria estar aqui; uma coluna vazia precisa de um rótulo, como “3:”
reading-column-count = uma mesa tem dez colunas, e esta tem { $columns }; uma coluna vazia precisa de um rótulo, como “3:”
reading-column-or-deal = isto pode ser a décima coluna ou uma compra; uma coluna vazia precisa de um rótulo, como “3:”, e “10:” tira a dúvida
reading-last-face-down = a última carta de uma coluna fica aberta e precisa ser informada; cada linha é uma coluna, começando pela carta do fundo
reading-face-down-on-face-up = uma carta fechada não pode ficar sobre uma aberta
reading-stock-forms = o monte se escreve com até cinco linhas de dez cartas, dez linhas de até cinco, ou o número de compras ocultas, como “stock: 3”
reading-stock-line =
    esta linha do monte tem { $cards } { $cards ->
        [0] cartas
        [one] carta
       *[other] cartas
    }; { $forms }
reading-stock-line-or-column =
    esta linha do monte tem { $cards } { $cards ->
        [0] cartas
        [one] carta
       *[other] cartas
    }; { $forms }, e uma coluna vazia precisa de um rótulo, como “3:”
reading-add-suits = { $cause }; adicione uma linha como “suits: 4”
reading-add-done = { $cause }; adicione uma linha com um naipe para cada sequência, como “done: { $example }”
reading-no-stock = { $cause }; para isso, adicione a linha “stock: { $deals }”
reading-no-hidden-cards = { $cause }; cada carta fechada precisa de um ##
reading-traced =
    { $cause }; { $card } está { $count ->
        [1] na linha
       *[other] nas linhas
    } { $lines }

reading-table-stock = o monte deve ter dez cartas por compra, e no máximo cinco compras
reading-table-too-many-face-down = a coluna { $column } tem mais de cinco cartas fechadas, o que não acontece em nenhum jogo
reading-table-unknown-face-up = na coluna { $column }, há uma carta desconhecida sobre uma aberta
reading-table-buried-sequence = a coluna { $column } tem, sob outras cartas, uma sequência completa, que já teria saído da mesa
reading-table-suits = os naipes ou as sequências completas não são possíveis: um jogo tem 1, 2 ou 4 naipes e 8 sequências
reading-table-pack = a conta das cartas não fecha ({ $faults })
reading-table-pack-with-other-stock = a conta das cartas não fecha ({ $faults }), mas fecharia se o número de compras restantes fosse { $deals }
reading-table-count =
    { $found } { $found ->
        [0] cartas
        [one] carta
       *[other] cartas
    }, em vez de { $expected }
reading-table-missing = faltando: { $cards }
reading-table-extra = sobrando: { $cards }
reading-table-faults = { $first }; { $rest }
reading-table-suits-open = as cartas conhecidas não mostram quantos naipes há
reading-table-done-open = as cartas conhecidas não mostram de quais naipes são as sequências completas

## Matches, tournaments and chips

compete-compete = Competir
compete-about-competing = Spider Cronometrado contra outras pessoas. Sem dinheiro e sem robôs. O [treino] é grátis.
compete-clock-is-running = Seu relógio está correndo: volte à partida
compete-back-to-game = Voltar à sua partida
compete-refereed-game = Partida com árbitro
compete-score = Pontos

compete-about-matches = Dez minutos para cada um, no mesmo jogo, valendo rating. Você joga agora, e o adversário, depois.
compete-play-a-match = Jogar um duelo
compete-enter-a-tournament = Entrar em um torneio
compete-todays-tournament = O torneio de hoje
compete-sign-in-to-play = Entre para jogar
compete-own-challenges = Seus desafios
compete-par = Par: { $par }. É a partida do mentor a { $seconds } segundos por jogada, com os bônus.
compete-this-week = Melhores pontuações da semana
compete-last-week = Melhores da semana passada
compete-about-weeks = Em duelos valendo rating e torneios do dia, até []. As suas aparecem na hora; as dos outros, depois de decididas.
compete-best = Melhor
compete-next-best = Seguintes
compete-empty-week = Sem pontuações. Basta um duelo para aparecer.
compete-waiting-to-play = Aguardando adversário
compete-own-matches = Seus duelos
compete-rated-terms = { $suits }, ranqueado
compete-unrated-terms = { $suits }, amistoso
compete-has-invited-you = [] convidou você para um duelo
compete-accept = Aceitar
compete-decline = Recusar
compete-join = Participar
compete-invite = Duelo com um membro específico
compete-about-inviting = Você joga seus dez minutos agora. O adversário tem uma semana para jogar com as mesmas cartas.
compete-their-name = Nome de usuário do adversário
compete-kind = Tipo de duelo
compete-rated = Ranqueado
compete-unrated = Amistoso
compete-play-and-invite = Jogar e convidar
compete-play-suits = Jogar com { $suits }
compete-match-against = [{ $status }] · contra []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = Duelo ranqueado com { $suits }, iniciado em [].
compete-about-unrated-match = Duelo amistoso com { $suits }, iniciado em [].
compete-hidden-score = Oculta por ora
compete-while-unmatched = O próximo jogador com rating parecido com o seu recebe este jogo, em até uma semana. Esta página se atualiza sozinha.
compete-while-invited = [] tem uma semana para jogar. Esta página se atualiza sozinha.
compete-while-opponent-plays = Esta página se atualiza sozinha quando o adversário terminar.
compete-rematch = Revanche
compete-accept-rematch = Aceitar a revanche
compete-play-another = Jogar outro duelo

compete-ladder = Ranking, { $suits }
compete-about-ratings = O ponto de interrogação indica que o rating ainda é provisório.
compete-rating = Rating
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Seu rating, duelo a duelo: atual { $latest }, mínimo { $low }, máximo { $high }.
compete-matches = Duelos
compete-empty-ladder = Nenhum duelo foi decidido ainda.

compete-replay = Replay
compete-replay-side-by-side = Replay lado a lado
compete-forward = Avançar
compete-replay-standing = { " " }· pontos: { $score } de { $result } · passo { $step } de { $steps }
compete-review-with-coach = Revisar com o mentor
compete-practise = Treinar este jogo
compete-how-to-practise = Na mesa, escolha Menu e depois Copiar ou abrir um registro. Cole isto e escolha Repetir este jogo.

compete-about-tournaments = O mesmo jogo para todos, e uma tentativa para cada um. A taxa é em fichas grátis, que os melhores dividem.
compete-own-tournaments = Os seus
compete-closed-tournaments = Encerrados há pouco
compete-free-terms =
    { $suits }, { $limit } no relógio, inscrição grátis, { $entrants ->
        [0] nenhum inscrito
        [one] { $entrants } inscrito
       *[other] { $entrants } inscritos
    }.
compete-terms =
    { $suits }, { $limit } no relógio, inscrição por { $fee } { $fee ->
        [one] ficha
       *[other] fichas
    }, { $entrants ->
        [0] nenhum inscrito
        [one] { $entrants } inscrito
       *[other] { $entrants } inscritos
    }.
compete-entries-close = Inscrições até [].
compete-entries-closed = As inscrições terminaram, e as últimas partidas estão em andamento.
compete-settled = Finalizado.
compete-refunded = O torneio terminou com menos de dois inscritos, e qualquer taxa paga foi devolvida.
compete-prizes = Prêmios em fichas, a partir do primeiro lugar: { $prizes }. Quem empata divide.
compete-prize-split = Todas as taxas viram prêmio: com dois inscritos, tudo para o vencedor; com três a cinco, 70% e 30%; com mais, 50%, 30% e 20%. Se houver um só inscrito, ele recebe a taxa de volta.
compete-prizes-if-you-enter = Se ninguém se inscrever depois de você, a premiação em fichas será: { $prizes }.
compete-before-entering-free = Você tem uma tentativa, e seu relógio começa em até um minuto após a inscrição.
compete-before-entering =
    Você tem { $balance } { $balance ->
        [0] fichas
        [one] ficha
       *[other] fichas
    }. É uma só tentativa, e seu relógio começa em até um minuto após a inscrição.
compete-finish-other-game-first = Seu relógio está correndo em outra partida: volte a ela
compete-edit = Editar
compete-edit-tournament = Editar o torneio
compete-cancel = Cancelar torneio
compete-ask-to-cancel = Cancelar de vez? O link deixará de funcionar.
compete-yes-cancel = Sim, cancelar
compete-save-changes = Salvar alterações
compete-hosted-by = Organizado por [].
compete-unlisted = Só quem tem o link pode encontrá-lo.
compete-enter-free = Inscrever-se
compete-enter =
    Inscrever-se por { $fee } { $fee ->
        [one] ficha
       *[other] fichas
    }
compete-sign-in-to-enter = Entre para se inscrever
compete-already-played = Você já usou sua única tentativa.
compete-too-late = Não dá mais para se inscrever.
compete-full = Não há mais vagas.
compete-too-few-chips =
    A inscrição custa { $fee } { $fee ->
        [one] ficha
       *[other] fichas
    }, e você tem { $balance }. Todo dia chegam mais.
compete-standings = Classificação
compete-hidden-until-played = Ela aparece quando você terminar sua partida ou o torneio acabar.
compete-nobody-entered = Ninguém se inscreveu.
compete-still-playing = Jogando
compete-prize = Prêmio
compete-game = Partida

compete-host = Organizar um torneio
compete-name = Nome
compete-suits = Naipes
compete-time-limit = Limite de tempo
compete-in-minutes =
    { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
compete-presets =
    Se você não mudar nada: 1 naipe, { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }, inscrição { $fee ->
        [0] grátis
        [one] por { $fee } ficha
       *[other] por { $fee } fichas
    } e aberto a todos por { $hours } { $hours ->
        [one] hora
       *[other] horas
    }.
compete-more-choices = Mais opções
compete-closes-in = As inscrições terminam em
compete-unit = Unidade
compete-minutes = minutos
compete-hours = horas
compete-days = dias
compete-fee = Taxa de inscrição, em fichas
compete-fee-hint = Até { $most }. Todas as taxas viram prêmio.
compete-who-can-find-it = Quem pode encontrá-lo
compete-everyone = Todos
compete-people-with-link = Quem tem o link
compete-create = Criar torneio

compete-chips =
    { $chips } { $chips ->
        [0] fichas
        [one] ficha
       *[other] fichas
    }
compete-balance =
    Você tem { $chips } { $chips ->
        [0] fichas
        [one] ficha
       *[other] fichas
    }
compete-about-chips = Você começa com { $grant } e ganha { $top_up } a cada novo dia em que visitar Competir. As fichas não podem ser compradas nem trocadas por dinheiro, e não contam para nenhum ranking.
compete-tournament-transfer = { $transfer }: []
compete-daily-tournament = Torneio do dia, { $day }

compete-status-playing = Sua partida está em andamento
compete-status-unmatched = Aguardando adversário
compete-status-opponent-playing = Seu adversário está jogando
compete-status-won = Você venceu
compete-status-lost = Você perdeu
compete-status-drawn = Empate
compete-status-void = Anulado: sem adversário
compete-status-not-accepted = Anulado: não foi aceito

compete-transfer-grant = Fichas iniciais
compete-transfer-top-up = Recarga diária
compete-transfer-fee = Taxa de inscrição
compete-transfer-prize = Prêmio
compete-transfer-refund = Devolução
news-news = Avisos
news-nothing = Nada ainda. Resultados e convites de outros jogadores chegam aqui.
news-unread = Novo
news-clock-is-running = Seu relógio corre em uma partida com árbitro.
news-match-won = Você venceu o duelo com { $name }
news-match-lost = Você perdeu o duelo com { $name }
news-match-drawn = Você empatou o duelo com { $name }
news-match-void = Ninguém aceitou seu duelo
news-placed = Posição { $place } de { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Posição { $place } de { $entrants } e um prêmio de { $prize } ficha
       *[other] Posição { $place } de { $entrants } e um prêmio de { $prize } fichas
    }
news-refunded = Ninguém mais entrou, e qualquer taxa foi devolvida
news-called-off = Foi cancelado, e qualquer taxa foi devolvida

## Accounts

account-username = Nome de usuário
account-password = Senha
account-new-password = Nova senha
account-password-hint = Pelo menos { $shortest } caracteres.
account-recovery-code = Código de recuperação

account-sign-up = Criar conta
account-why-sign-up = Uma conta guarda suas partidas, estatísticas e recordes em todos os dispositivos, e inclui tudo o que você jogou como visitante. Não precisa de e-mail.
account-already-member = Já tem conta? [Entre]
account-sign-in = Entrar
account-new-here = Primeira vez aqui? [Crie uma conta] ou apenas [jogue como visitante].
account-locked-out = Não consegue entrar? [Use seu código de recuperação]
account-cookies-blocked = Para manter a sessão é preciso um cookie, e este navegador não o guardou. Permita cookies para este site e tente de novo.
account-session-ended = Sua sessão terminou, então você está aqui como visitante. [Entre de novo]
account-leftovers = Este navegador guarda as partidas de uma conta cuja sessão terminou.
account-remove-leftovers = Remover as partidas
account-confirm-removal = O que foi jogado nessa conta e não foi sincronizado será perdido. Remover as partidas dela?
account-reset-password = Redefinir senha
account-about-reset = O código foi mostrado quando você criou a conta. Usá-lo desconecta seus outros dispositivos.
account-ask-for-code = Sem código? Quem administra este site pode fornecer um novo.

account-welcome = Boas-vindas
account-password-was-reset = Sua senha foi alterada
account-code-was-replaced = O código antigo não funciona mais
account-you-are-signed-in-as = Você entrou como [].
account-your-code = Seu código de recuperação
account-keep-code-safe = Guarde-o em um lugar seguro. Ele redefine uma senha esquecida, e você não poderá consultá-lo depois.
account-copy-code = Copiar
account-download-code = Baixar
account-print-code = Imprimir
account-continue = Continuar
account-name-was-removed = Quem administra o site removeu seu nome. Escolha outro e use-o para entrar daqui em diante.
account-already-done = Isso já foi feito
account-code-not-shown-again = Nada mudou, e o código de recuperação não é mostrado de novo. Se você não tem o código mais recente, gere outro na [sua conta].

account-account = Conta
account-signed-in-as = Você entrou como []
account-sign-out = Sair
account-confirm-sign-out = Parte do que você jogou ainda não foi sincronizada e será removida deste navegador se você sair. Sair mesmo assim?
account-signed-out-offline = Você saiu da conta, e este navegador não guarda mais suas partidas.
account-current-password = Senha atual
account-change-password = Alterar senha
account-password-was-changed = Sua senha foi alterada, e seus outros dispositivos foram desconectados.
account-why-replace-code = Se você perdeu o seu, ou se mais alguém o viu, troque-o.
account-confirm-password = Confirme sua senha
account-replace-code = Novo código de recuperação

account-devices = Dispositivos
account-this-device = Este dispositivo
account-last-seen = Último acesso: []
account-disconnect = Desconectar
account-disconnect-device = Desconectar { $device }
account-disconnect-others = Desconectar todos os outros
account-device-was-signed-out = Desconexão feita.

account-export = Exportar
account-about-export = Tudo o que guardamos sobre você, com todas as partidas, em um único arquivo JSON.
account-export-everything = Exportar tudo
account-confirm-export = Parte do que você jogou ainda não foi sincronizada e ficará fora do arquivo. Exportar mesmo assim?
account-not-exported = Nada foi exportado
account-sign-in-to-export = Sua sessão terminou. [Entre] e exporte de novo.
account-deletion = Excluir a conta
account-about-deletion = Isso remove para sempre suas partidas, estatísticas e configurações do servidor e deste navegador. Cada dispositivo conectado apaga sua cópia na próxima vez que abrir o site.
account-your-password = Sua senha
account-delete-account = Excluir conta
account-account-was-deleted = Sua conta foi excluída
account-after-deletion = As partidas, estatísticas e configurações da conta foram excluídas do servidor e deste navegador.
account-play-as-guest = Jogar como visitante
account-browser-on-system = { $browser } no { $system }
account-unknown-browser-on-system = Navegador desconhecido no { $system }
account-unknown-browser = Navegador desconhecido

## The table's dialogs

menus-can-you-win = Você consegue vencer este jogo de Paciência Spider? { $game }.
menus-no-such-deal = Esse link não indica um jogo
menus-needs-scripts = Para jogar, é preciso JavaScript e WebAssembly.
menus-browser-too-old = Este navegador não consegue rodar o jogo. É preciso Safari 16.4, Chrome 111, Firefox 121 ou mais recente, com WebAssembly ativado.
menus-not-loaded = Não foi possível carregar o jogo. Verifique a conexão e recarregue a página.
menus-table-help = As setas escolhem uma carta. Enter move a carta. Shift e Enter pegam a carta. O ponto de interrogação lista as teclas.

menus-pages = Páginas
menus-settings = Configurações
menus-close = Fechar
menus-share = Compartilhar
menus-copy-or-open-record = Copiar ou abrir um registro
menus-back-to-last-game = Voltar à última partida inacabada
menus-start-untimed = Recomeçar sem relógio
menus-fullscreen = Tela cheia
menus-more = Mais
menus-keys = Teclas
menus-read-column = Ler a coluna em voz alta
menus-read-table = Ler a mesa em voz alta

menus-choose-a-game = Escolha um modo
menus-about-classic = Sem pressa.
menus-about-timed = Dez minutos, valendo pontos.
menus-simplest = O mais simples
menus-harder = Mais difícil
menus-hardest = O mais difícil
menus-solve-another = Resolver um jogo de outro app

menus-about-solver = Depois de ver uma jogada vencedora ou a solução, toda vitória neste jogo é assistida.
menus-can-i-win = Ainda posso vencer?
menus-winning-move = Mostrar uma jogada vencedora
menus-take-me-back = Voltar a uma posição com solução
menus-watch-solution = Ver a solução

menus-look = Aparência
menus-motion-and-sound = Animação e som
menus-play = Jogo
menus-coaching = Mentor
menus-about-coaching = Mostrar a chance marca a partida como feita com mentor.

menus-records = Registros de partidas
menus-this-game = Esta partida
menus-copy-record = Copiar registro
menus-paste-record = Cole um registro
menus-open-record = Abrir registro
menus-language = Idioma
menus-automatic = Automático
menus-language-later = O idioma muda quando a próxima página for carregada.

## The names of settings

setting-cards = Estilo das cartas
setting-back = Verso das cartas
setting-felt = Mesa
setting-theme = Tema
setting-effects = Efeitos visuais
setting-speed = Velocidade das cartas
setting-dim = Escurecer cartas bloqueadas
setting-sound = Som
setting-deals = Novos jogos
setting-tap = Um toque na carta
setting-double-tap = Toque duplo na mesa para desfazer
setting-left-handed = Modo para canhotos
setting-clock = Mostrar o relógio no Clássico
setting-letters = Atalhos de uma letra
setting-tips = Dicas e lembretes
setting-spare-copy = Guardar uma cópia das minhas partidas no servidor
setting-suits = Naipes
setting-grade = Nível do jogo
setting-no-undo = Sem desfazer e sem mentor
setting-chance = Mostrar a chance de vencer
setting-unseen = Contar as cartas ocultas

## Their values

value-on = Sim
value-off = Não
value-auto = Igual ao dispositivo
value-traditional = Tradicional
value-large = Grande
value-four-colour = Quatro cores
value-large-four-colour = Grandes, quatro cores
value-blue = Azul
value-crimson = Carmim
value-plum = Ameixa
value-charcoal = Grafite
value-green = Verde
value-ocean = Oceano
value-wine = Vinho
value-slate = Ardósia
value-light = Claro
value-dark = Escuro
value-normal = Normal
value-slow = Lenta
value-fast = Rápida
value-winnable = Só com solução
value-random = Aleatórios
value-moves = Move a carta
value-picks = Pega a carta
value-easy-at-first = Fácil no começo
value-any = Qualquer

## The rules page

rules-title = Como jogar
rules-description = Como jogar Paciência Spider nos modos Clássico e Cronometrado: regras, controles, pontuação e estratégia.
rules-goal = Organize as cartas em sequências do mesmo naipe, do Rei ao Ás. Cada sequência completa sai da mesa. Limpe a mesa e você vence.
rules-contents = Nesta página

rules-name-move = Empilhe em ordem decrescente
rules-name-run = Séries se movem inteiras
rules-name-turn-up = Vire as cartas
rules-name-empty-column = Use as colunas vazias
rules-name-deal = Compre quando empacar
rules-name-sequence = Complete uma sequência
rules-name-draw-piles = As Pilhas de Compra
rules-name-free-column = A Coluna Livre
rules-statement-move = Uma carta vai sobre qualquer outra de valor logo acima, seja qual for o naipe. Nada vai sobre um Ás, e um Rei só vai para uma coluna vazia.
rules-statement-run = Cartas do mesmo naipe que descem de uma em uma formam uma série. Mova a série toda ou só a parte de baixo. Naipes misturados podem ficar em ordem, mas não se movem juntos.
rules-statement-turn-up = Uma carta fechada (com a face para baixo) é virada assim que nada a cobre.
rules-statement-empty-column = Uma coluna vazia aceita qualquer carta ou série.
rules-statement-deal = A compra põe uma carta nova em cada coluna, quer ela se encaixe ali, quer não.
rules-statement-sequence = Uma série do Rei ao Ás é uma sequência. Ela sai da mesa sozinha.
rules-statement-draw-piles = Cinco Pilhas de Compra substituem o monte. Cada uma mostra a carta que cairá na coluna 1, e você as compra em qualquer ordem. Colunas vazias não impedem a compra.
rules-statement-free-column = A nona coluna começa vazia e nunca recebe cartas das compras. Vença sem pôr nenhuma carta nela para ganhar um bônus. Desfazer a jogada não traz o bônus de volta.
rules-picture-move = O 8 de espadas vai sobre o 9 de copas.
rules-picture-run = O 9, o 8 e o 7 de espadas se movem juntos. Com o 8 de copas no meio, só o 7 de espadas se move.
rules-picture-turn-up = O 5 de espadas vai sobre o 6, e a carta que ele cobria é virada: a Dama de copas.
rules-picture-empty-column = O Rei e a Dama de espadas saem de cima do 3 de copas e vão para uma coluna vazia.
rules-picture-deal = A compra põe um 2 sobre um 7, um Valete sobre uma Dama e um 9 sobre um 4.
rules-picture-sequence = As treze cartas de espadas em ordem, do Rei ao Ás.
rules-picture-draw-piles = Cinco pilhas mostram um 4, um Rei, um 8, um 2 e um Valete. A terceira é comprada, e seu 8 de espadas cai sobre o 9 de espadas, na coluna 1.
rules-picture-free-column = O 4 de copas vai para a Coluna Livre e libera o 9 de espadas.
rules-moves-together = As três se movem
rules-moves-alone = Só o 7 se move
rules-free = Livre

rules-chapter-moving = Como mover as cartas
rules-chapter-classic = Clássico
rules-chapter-timed = Cronometrado
rules-chapter-strategy = Estratégia
rules-chapter-controls = Controles
rules-chapter-keys = Teclas

rules-document-classic =
    <section>
      <h3>O jogo</h3>
      <p>São 104 cartas em dez colunas, de um, dois ou quatro naipes. Com oito sequências, você vence.</p>
      <ul>
        <li>O monte tem cinco compras. Cada uma põe uma carta em cada coluna.</li>
        <li>Não dá para comprar enquanto houver coluna vazia, a não ser que restem menos de dez cartas na mesa.</li>
        <li>Desfazer volta até 300 jogadas, mesmo depois de recarregar a página, e também restaura a pontuação.</li>
      </ul>
    </section>
    <section>
      <h3>Pontuação</h3>
      <p>Você começa com 500 pontos. Cada jogada ou compra custa 1, até chegar a 0, e cada sequência rende 100. Uma vitória em 120 jogadas vale 1.180. As dicas são grátis.</p>
      <p><a class="button" href="/?mode=classic">Jogar o Clássico</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>O jogo</h3>
      <p>São 78 cartas em oito colunas, de um ou dois naipes, e dez minutos no relógio. A partida termina na sexta sequência, quando o tempo acaba ou quando você aperta Encerrar.</p>
      <ul>
        <li>As Pilhas de Compra substituem o monte, e há uma Coluna Livre. As imagens abaixo mostram as duas coisas.</li>
        <li>Desfazer volta só até a última compra ou sequência completa.</li>
        <li>Pausar interrompe o relógio e oculta as cartas. No treino, sair da aba ou recarregar a página também pausa.</li>
        <li>Para aprender sem pressa, escolha <em>Treinar sem relógio</em>. Essa partida não vale recorde.</li>
      </ul>
    </section>
    <section>
      <h3>Pontuação</h3>
      <table>
        <thead><tr><th scope="col">O que vale</th><th scope="col">Pontos</th></tr></thead>
        <tbody>
          <tr><td>Cada carta virada, das 30 fechadas</td><td>25</td></tr>
          <tr><td>Cada sequência</td><td>100</td></tr>
          <tr><td>Tempo, no fim</td><td>Segundos restantes × sequências ÷ 6</td></tr>
          <tr><td>Vitória sem a Coluna Livre</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Vire 20 cartas, complete 3 sequências e encerre com 120 segundos sobrando, e você faz 500 + 300 + 60 = 860. As jogadas só custam tempo; por isso, quando você empaca, Encerrar rende mais do que esperar.</p>
      <p><a class="button" href="/?mode=timed">Jogar o Cronometrado</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>Em toda partida</h3>
      <p>Vire cartas, insistindo mais na coluna mais curta: nada na mesa vale mais do que uma coluna vazia. Faça todas as jogadas úteis antes de comprar, pois a compra enterra todo o seu trabalho.</p>
    </section>
    <section>
      <h3>Um naipe</h3>
      <p>Tudo o que está em ordem se move junto, então o perigo é ficar sem ter para onde ir. Mova primeiro as cartas altas, porque as mais baixas podem vir em seguida. Não gaste uma coluna vazia com um Rei, a menos que isso vire uma carta.</p>
    </section>
    <section>
      <h3>Dois naipes</h3>
      <p>Junte cartas do mesmo naipe sempre que puder. Quando não der, deixe as misturas em uma ou duas colunas já bagunçadas e mantenha as outras limpas. Use uma coluna vazia como apoio para reorganizar as cartas misturadas em séries, e deixe-a vazia de novo depois.</p>
    </section>
    <section>
      <h3>Quatro naipes</h3>
      <p>A maioria das jogadas mistura naipes, e cada uma delas trava as cartas que ficam por baixo. Pense na ordem das jogadas antes de começar, e inicie as misturas por cartas altas, para que sejam úteis por mais tempo. Cuidado ao cobrir uma carta com um Ás. Veja qual naipe tem os treze valores à mostra e gaste suas colunas vazias para completá-lo.</p>
    </section>
rules-document-controls =
    <section>
      <h3>As cartas</h3>
      <ul>
        <li><strong>Toque ou clique</strong> em uma carta para mandá-la ao melhor lugar: o mesmo naipe, depois outro naipe, depois uma coluna vazia. Toque de novo para ir ao próximo lugar. O toque nunca escolhe a Coluna Livre por você.</li>
        <li><strong>Arraste</strong> uma carta ou série com o mouse, o dedo ou a caneta, e solte em qualquer ponto de uma coluna.</li>
        <li><strong>Toque e segure</strong> uma carta para pegá-la, depois toque no destino. Em Configurações, dá para fazer todo toque funcionar assim.</li>
        <li>Um toque no feltro <strong>abaixo de uma coluna</strong> vale para as cartas móveis dela. Em uma coluna longa, as cartas do meio de um mesmo naipe ficam dobradas.</li>
        <li>Quando uma coluna fica longa demais para ler, o botão no topo dela <strong>espalha</strong> as cartas.</li>
        <li>Com um <strong>leitor de tela</strong>, cada coluna e cada carta tem um nome, e as jogadas, compras, dicas e recusas são anunciadas.</li>
      </ul>
    </section>
    <section>
      <h3>A barra</h3>
      <ul>
        <li>O <strong>Menu</strong> tem as Configurações e as outras páginas.</li>
        <li>O botão com o <strong>nome do seu modo</strong>, como “Clássico, 2 naipes”, abre um painel para escolher o próximo modo, o nível do jogo e se ele terá Desfazer.</li>
        <li><strong>Nova partida</strong> traz outro jogo, e a partida abandonada conta como derrota até você retomá-la e vencer. <strong>Repetir este jogo</strong> equivale a desfazer todas as jogadas; no Cronometrado e sem desfazer, também é uma derrota. Todas as partidas ficam no seu <a href="/stats">histórico</a>.</li>
        <li><strong>Cartas grandes</strong> facilita a leitura dos valores e naipes.</li>
        <li>Todo jogo novo <strong>tem solução</strong>, a menos que você escolha jogos aleatórios em Configurações.</li>
      </ul>
    </section>
    <section>
      <h3>Durante a partida</h3>
      <ul>
        <li><strong>Desfazer</strong> volta uma jogada, e <strong>Refazer</strong> a faz de novo.</li>
        <li><strong>Dica</strong> mostra com uma seta uma jogada útil, usando só as cartas que você pode ver.</li>
        <li>O <strong>Mentor</strong> pensa mais à frente e explica o motivo. Ele também só vê o que você vê. Em Configurações, dá para mostrar a chance que ele tem de vencer. Tanto o conselho quanto a chance marcam a partida como <em>com mentor</em>: a vitória conta, mas não entra no ranking.</li>
        <li><strong>Comprar</strong> põe uma carta nova em cada coluna. Procure jogadas antes.</li>
        <li>No teclado, <kbd>F2</kbd> começa uma nova partida, <kbd>Ctrl+Z</kbd> desfaz e <kbd>Ctrl+Y</kbd> refaz.</li>
      </ul>
    </section>
    <section>
      <h3>Mais ajuda e Revisão</h3>
      <ul>
        <li>O menu oferece <strong>Mais ajuda</strong>, que consulta o solucionador. O solucionador vê todas as cartas. Ele pode dizer se você ainda pode vencer, mostrar uma jogada vencedora, voltar atrás ou exibir a solução.</li>
        <li>Uma partida em que o solucionador ajudou é <em>assistida</em>: é contada à parte e não vale recorde. O mesmo acontece com as próximas partidas de um jogo cuja solução você viu.</li>
        <li>Uma partida terminada oferece a <strong>Revisão</strong>, com um gráfico das suas chances, os erros que fizeram diferença e um jeito de tentar de novo a partir deles. As linhas tracejadas no gráfico são as compras.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Ir até a mesa</dd>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Escolher uma coluna</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>Escolher uma carta</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Escolher a série inteira ou só a carta da ponta</dd>
    <dt><kbd>Enter</kbd> ou <kbd>Espaço</kbd></dt><dd>Mover para o melhor lugar; de novo, para o próximo</dd>
    <dt><kbd>Shift+Enter</kbd> ou <kbd>M</kbd></dt><dd>Pegar a carta. Escolha uma coluna e solte com Enter</dd>
    <dt><kbd>Esc</kbd></dt><dd>Devolver ao lugar</dd>
    <dt><kbd>D</kbd></dt><dd>Comprar</dd>
    <dt><kbd>1</kbd> a <kbd>5</kbd></dt><dd>Comprar essa Pilha (Cronometrado)</dd>
    <dt><kbd>P</kbd></dt><dd>Pausar ou retomar (Cronometrado)</dd>
    <dt><kbd>H</kbd></dt><dd>Dica; de novo, para a próxima</dd>
    <dt><kbd>A</kbd></dt><dd>Conselho do mentor</dd>
    <dt><kbd>S</kbd></dt><dd>Mais ajuda, do solucionador</dd>
    <dt><kbd>U</kbd> ou <kbd>Ctrl/Cmd+Z</kbd></dt><dd>Desfazer</dd>
    <dt><kbd>Shift+Ctrl/Cmd+Z</kbd> ou <kbd>Ctrl+Y</kbd></dt><dd>Refazer</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Ler em voz alta a coluna ou a mesa inteira</dd>
    <dt><kbd>N</kbd> ou <kbd>F2</kbd></dt><dd>Nova partida</dd>
    <dt><kbd>F</kbd></dt><dd>Tela cheia</dd>
    <dt><kbd>?</kbd></dt><dd>Esta lista</dd>
    </dl>

## The server's refusals

error-name-length = O nome de usuário deve ter de { $fewest } a { $most } caracteres.
error-name-characters = O nome de usuário começa com letra ou número e também pode ter espaços, pontos, apóstrofos, hifens e sublinhados.
error-name-marks = Cada letra do nome de usuário aceita no máximo { $most } acentos ou outros sinais, e nenhum duas vezes seguidas.
error-name-taken = Esse nome de usuário já está em uso.
error-password-length = A senha deve ter de { $fewest } a { $most } caracteres.
error-password-guessable = Essa senha é fácil demais de adivinhar.
error-wrong-credentials = Nome de usuário ou senha incorretos.
error-wrong-password = Essa não é a sua senha atual.
error-wrong-recovery-code = Nome de usuário ou código de recuperação incorretos.
error-suspended = Esta conta está suspensa. Fale com quem administra este site.
error-throttled = Muitas tentativas. Tente de novo em { $minutes } min.
error-over-budget = Hoje já foram salvos dados demais daqui. Tente amanhã.
error-not-invited = Aqui o cadastro é só por convite. Peça o link a quem administra o site.
error-name-fixed = Seu nome de usuário não pode ser alterado.
error-signed-out = Você está fora da sua conta. Entre para continuar.
error-account-deleted = Esta conta foi excluída.
error-already-done = Isso já foi feito.
error-other-account = Este navegador agora está conectado a outra conta.
error-too-many-games = Dá para enviar no máximo { $most } partidas de uma vez.
error-game-too-large = Não foi possível salvar uma partida: ela tem mais de { $most } MB.
error-game-invalid = Não foi possível salvar uma partida: { $cause }.
error-account-full = Não foi possível salvar uma partida: uma conta guarda no máximo { $games } partidas, somando até { $megabytes } MB.
error-setting-name = O nome de uma configuração deve ter de 1 a { $most } letras, números, pontos, hifens ou sublinhados.
error-setting-value = O valor de uma configuração deve ter no máximo { $most } bytes, sem caracteres de controle.
error-setting-time = O horário de uma configuração está fora do intervalo permitido.
error-too-many-settings = Uma conta guarda no máximo { $most } configurações.
error-not-found = Partida, duelo, torneio ou jogador não encontrado.
error-no-daily-deal = Não há jogo do dia para essa data.
error-not-settled = O replay de uma partida fica disponível quando o duelo ou torneio é finalizado.
error-suits = O Cronometrado é jogado com 1 ou 2 naipes.
error-too-many-matches = Você tem { $most } partidas aguardando adversário, que é o máximo permitido.
error-tournament-name = O nome do torneio deve ter de { $fewest } a { $most } caracteres de texto simples, com pelo menos uma letra ou número.
error-time-limit = O limite de tempo deve ser de { $least } a { $most } minutos.
error-closing-time = O prazo de inscrição de um torneio deve ser de { $minutes } min a { $days } dias, contados de agora.
error-fee = A taxa de inscrição deve ser de { $least } a { $most } fichas.
error-too-many-tournaments = Você pode ter no máximo { $most } torneios abertos ao mesmo tempo.
error-tournament-closed = Este torneio foi encerrado.
error-tournament-full = Este torneio está lotado.
error-too-few-chips = Você não tem fichas suficientes para a inscrição.
error-tournament-removed = Este torneio foi cancelado. Se ainda não estava finalizado, todas as taxas de inscrição foram devolvidas.
error-tournament-fixed = Só quem organiza pode alterar um torneio, e apenas enquanto ele estiver aberto e sem inscritos.
error-tournament-changed = Quem organiza alterou este torneio depois que você abriu a página. Confira as condições de novo antes de se inscrever.
error-clock-running = Seu relógio está correndo em outra partida. Termine-a primeiro.
error-match-taken = Esse duelo não está mais aguardando um jogador.
error-no-such-member = Nenhum membro tem esse nome de usuário.
error-own-opponent = Esse é o seu próprio nome de usuário.
error-challenge-closed = Um desafio fica aberto por { $days } dias, e este expirou.
error-challenge-full = Um desafio aceita no máximo { $most } resultados, e este está lotado.
error-not-entered = Termine sua partida primeiro. Depois você pode ver as outras.
error-entry-too-large = Um desafio aceita partidas de no máximo { $most } kB.
error-entry-invalid = Esta partida não serve para o desafio: { $cause }.
error-entry-pasted = Esta partida não serve para o desafio: ela foi colada.
error-entry-unfinished = Esta partida não serve para o desafio: ela não terminou.
error-entry-of-other-deal = Esta partida não serve para o desafio: ela é de outro jogo.
error-entry-taken = Esta partida não serve para o desafio: um membro já a inscreveu.
error-malformed = Não foi possível ler a solicitação: { $cause }.
error-too-large = Esse tipo de solicitação pode ter no máximo { $most } kB.
error-partly-saved =
    Estas partidas são tão longas que { $saved ->
        [0] nenhuma foi salva
        [one] só a primeira foi salva
       *[other] só as primeiras { $saved } foram salvas
    }. Envie a solicitação de novo para salvar o resto.
error-busy = O servidor está ocupado. Tente de novo em instantes.
error-disk-full = O disco do servidor está cheio, então nada pode ser salvo por enquanto.
error-internal = Algo deu errado no servidor.
