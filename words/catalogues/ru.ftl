### Spider in Russian (русский). Model-written, and unchecked by a native speaker.
###
### The player is «вы». Other players' names stay in the nominative, with present-tense verbs, which have no gender.
### Spider Solitaire: пасьянс «Паук»; Classic: Классика; Timed: Блиц; suit: масть; rank: достоинство; column: столбец;
### table: стол; stock: колода; deal: раздать (verb), раздача (a row), расклад (a shuffled game); run: цепочка;
### sequence: комплект; face down: закрытая; turn up: открыть; Draw Pile: стопка; Free Column: резерв; clock: таймер;
### coach: тренер; solver: решатель; coached: с тренером; assisted: с решателем; hint: совет (подсказка is too long for
### the bar); undo: отмена; review: разбор; record: запись; best score: рекорд; streak: серия; daily deal: игра дня;
### puzzle: задача; Compete: Арена; challenge: вызов; match: матч; tournament: турнир; chips: фишки; referee: судья.
###
### Forms: "acc" for cards and runs, "gen" for cards, columns and months. A column's accusative is its plain form.
### A suit's plain form is the genitive, as in a card's name, and "nom" names it alone.

language-name = Русский

## Cards, games, and ways to join things

noun-sentence = { CAPITAL($clause) }.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } или { $rest }
noun-thousands-separator = { "\u00A0" }

noun-rank =
    { $rank ->
        [1] { $form ->
            [acc] туза
            [gen] туза
           *[nom] туз
        }
        [11] { $form ->
            [acc] валета
            [gen] валета
           *[nom] валет
        }
        [12] { $form ->
            [acc] даму
            [gen] дамы
           *[nom] дама
        }
        [13] { $form ->
            [acc] короля
            [gen] короля
           *[nom] король
        }
       *[other] { $rank ->
            [2] двойк
            [3] тройк
            [4] четвёрк
            [5] пятёрк
            [6] шестёрк
            [7] семёрк
            [8] восьмёрк
            [9] девятк
           *[other] десятк
        }{ $form ->
            [acc] у
            [gen] и
           *[nom] а
        }
    }
noun-suits =
    { $suits } { $suits ->
        [one] масть
       *[few] масти
    }
noun-spades =
    { $form ->
        [nom] пики
       *[gen] пик
    }
noun-hearts =
    { $form ->
        [nom] червы
       *[gen] червей
    }
noun-clubs =
    { $form ->
        [nom] трефы
       *[gen] треф
    }
noun-diamonds =
    { $form ->
        [nom] бубны
       *[gen] бубен
    }

noun-card = { FORM($rank, $form) } { $suit }

noun-classic = Классика
noun-timed = Блиц

noun-variant = { $mode }, { $suits }

## Buttons, headings and figures at the table

label-spider = Пасьянс «Паук»
label-table = Стол
label-controls = Управление
label-assisted = С решателем
label-coached = С тренером
label-no-undo = Без отмены
label-stock = Колода, раздач: { $deals_left }
label-draw-pile = Стопка { $pile }
label-draw-pile-showing = Стопка { $pile }, { $card }
label-draw-pile-dealt = Стопка { $pile }, роздана
label-spread = Раздвинуть
label-free-column =
    Резерв
    −100
    за вход
label-free-column-spent =
    Резерв
    без
    штрафа

label-daily = Игра дня, { $suits }
label-pasted = Тренировка, { $suits }
label-refereed-game = Игра с судьёй
label-lesson = Урок { $number } из { $all }
label-puzzles = Задачи

label-deal = Раздать
label-deal-grade = Расклад
label-hint = Совет
label-undo = Отмена
label-redo = Вернуть
label-coach = Тренер
label-ask-the-coach = Спросить тренера
label-more-help = Другая помощь
label-menu = Меню
label-new-game = Новая игра
label-restart = Начать заново
label-large-cards = Крупные карты
label-new-game-in-short = Новая
label-restart-in-short = Заново
label-other-line-in-short = Другой
label-large-cards-in-short = Крупно
label-pause = Пауза
label-end = Финиш
label-go = Старт
label-resume = Продолжить
label-practise-untimed = Играть без таймера
label-keep-playing = Играть дальше
label-end-game = Завершить игру
label-give-up = Сдаться
label-play-another = Сыграть ещё
label-review = Разбор
label-watch-solution = Смотреть решение
label-where-was-it-lost = Где упущена победа?
label-what-went-wrong = Где ошибка?
label-play-on = Играть дальше
label-play-on-from-here = Играть отсюда
label-skip = Пропуск
label-learn = Учиться, играя
label-again = Заново
label-next = Дальше
label-daily-results = Итоги дня
label-see-how-you-did = Узнать итог
label-first = Начало
label-back = Назад
label-play = Играть
label-play-back = Пуск
label-step = Шаг
label-last = Конец
label-other-line = Другой вариант
label-close = Закрыть
label-cancel = Прервать
label-go-ahead = Получить помощь
label-resume-it = Вернуться к ней
label-get-them-back = Вернуть свои игры
label-take-me-back = Вернуться назад
label-show-the-move = Показать ход
label-take-it-back = Вернуть как было
label-collect-points = Забрать очки
label-finish-game = Доиграть
label-add-them = Добавить в аккаунт
label-keep-them = Сохранить
label-not-mine = Это не моё
label-show-the-plan = Показать план
label-show-mistake = Показать ошибку
label-next-mistake = Следующая ошибка
label-to-the-end = В конец
label-better-plan = План получше
label-try-again = Ещё раз
label-give-up-for-hindsight = Сдаться и запустить решатель
label-back-to-review = К разбору
label-carry-on = Продолжить
label-show = Решение
label-this-line =
    На этом столе: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, счёт { $score }
label-the-other-line =
    Другой: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, счёт { $score }

label-timed-spider = «Паук»: Блиц
label-ready = Готовы?
label-paused = Пауза
label-ending = Завершаем…
label-ask-to-end = Завершить игру?
label-ask-to-give-up = Сдаться?
label-ask-the-solver = Спросить решателя?
label-ask-to-lose-rank = Отказаться от места?
label-ask-to-adopt = Вы играли здесь как гость?
label-ask-to-keep = Это ваши партии?
label-two-ways = У игры два варианта
label-won = Победа!
label-new-best = Новый рекорд!
label-cleared = Пасьянс сошёлся!
label-called-off = Игра отменена
label-challenge-a-friend = Вызвать друга
label-compare-results = Сравнить результаты
label-take-a-look = Посмотреть
label-install = Установить приложение
label-par = Норма, { $seconds } с на ход
label-back-to-compete = На Арену
label-time-up = Время вышло
label-ended = Игра окончена
label-gave-up = Вы сдались

label-score = Счёт
label-moves = Ходы
label-done = Собрано
label-deals-left = Раздачи
label-time = Время
label-time-left = Осталось
label-untimed = Без таймера
label-time-played = Время игры
label-cards-turned-up = Открыто карт ({ $cards })
label-sequences = Комплекты ({ $sequences })
label-time-bonus = Бонус за время
label-free-column-bonus = Бонус за резерв
label-games-won = Победы
label-win-rate = Доля побед
label-streak = Серия
label-coach-win-rate = У тренера
label-chance = Шанс
label-unseen = Скрыто

label-gain = +{ $points }
label-percent = { $percent }%
label-easy = Лёгкий
label-medium = Средний
label-hard = Трудный
label-expert = Эксперт
label-won-in =
    выиграл за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
label-not-won = не выиграл

## Notices at the table, and the texts of its panels

table-title = Расклад { $seed } · { $game } · Пасьянс «Паук»
table-title-pasted = Свой расклад · { $game } · Пасьянс «Паук»

table-goal = Собирайте карты одной масти от короля до туза, чтобы очистить стол.
table-no-place-for = Некуда положить { FORM($run, "acc") }.
table-picked-up-stuck = Вы взяли { FORM($run, "acc") }. Положить некуда.
table-picked-up = Вы взяли { FORM($run, "acc") }. Можно положить в { $places }.
table-only-free-column = Подходит только резерв.
table-nothing-to-redo = Возвращать нечего.
table-suggestion = { CAPITAL($action) }: { $why }.
table-costs-bonus = Бонус в 100 очков сгорит.
table-no-legal-move = Ходов больше нет.
table-no-useful-move = Полезных ходов нет.
table-more-to-find = Здесь ещё есть что найти.
table-time-to-deal = Пора раздавать.
table-only-tidying = Осталось только собрать карты.
table-ending-pays =
    Финиш сейчас даст { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.

table-restarted = Снова с начала.
table-left-as-a-loss = Оставленная игра пока считается проигранной.
table-set-aside = Начатая игра отложена.
table-unfinished = У вас есть неоконченная игра: { $game }.
table-played-before = Этот расклад уже был у вас в другой игре.
table-played-another-since = С тех пор у вас была другая игра: { $game }.
table-no-other-game = Других недавних игр нет.
table-not-in-this-browser = В этом браузере такой игры нет.
table-fetching-game = Загружаем игру из аккаунта…
table-game-unreadable = Не удалось прочитать игру из памяти браузера. Попробуйте снова.
table-bad-link = Ссылка не работает: { $cause }. Вот другой расклад.
table-playing-as-guest = Сеанс окончен, вы играете как гость.

table-thinking = Думаем…
table-solver-unavailable = Решатель не запустился. Проверьте связь и попробуйте снова.
table-coach-sees-nothing = Тренер не видит полезных ходов.
table-not-in-no-undo-game = В этой игре нет ни отмены, ни тренера, ни решателя.
table-can-win = Отсюда можно выиграть.
table-marks-the-deal = После показа новые победы в раскладе будут «с решателем».
table-no-win-from-here = Отсюда не выиграть.
table-could-not-tell = Решатель не смог определить.
table-no-win-in-deal = Решатель не нашёл победы в этом раскладе даже с начала.
table-beyond-undo =
    Победа точно была возможна { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } назад, но столько не отменить.
table-asked-after-giving-up = Вы сдались. Чтобы продолжить, нажмите «Играть дальше».
table-asked-after-the-end = Игра окончена. Решение есть в разборе.
table-nothing-to-look-back-on = Ходов ещё не было.

table-review = Разбор.
table-solver-scores = У решателя { $score }.
table-solver-scores-before-bonus = У решателя { $score }, без часов.
table-solver-has-no-win = Решатель не нашёл победы в этом раскладе.
table-solution = Решение.
table-playing-on-assisted = Игра продолжается отсюда с пометкой «с решателем».
table-playing-on-for-practice = Это тренировка, в статистику она не идёт.
table-step-of = Шаг { $step } из { $last }
table-this-is-a-review = Это разбор. Закройте его, чтобы играть.
table-nothing-to-review = Ходов для разбора ещё нет.
table-clock-bars-review = Игру на время можно разобрать, когда она окончена.

table-link-copied = Ссылка скопирована.
table-copy-this-link = Скопируйте адрес страницы: { $link }
table-pasted-has-no-link = У своего расклада нет ссылки. Скопируйте его запись.
table-record-copied = Запись скопирована.
table-record-selected = Запись выделена: скопируйте её.
table-record-opened = Запись открыта. В статистику она не идёт.
table-record-opened-and-set-aside = Запись открыта как тренировка. Ваша игра отложена.

table-before-timed = Десять минут, шесть комплектов. Карты видны после старта.
table-clock-stopped = Таймер остановлен, карты скрыты.
table-ending-is-final = Вы получите набранные очки, но продолжить будет нельзя.
table-giving-up-is-final = Это будет окончательное поражение.
table-review-needs-an-end = Разбор учитывает закрытые карты, поэтому сначала игра закончится поражением.
table-help-costs-rank = С этой помощью ваш результат в этом раскладе не получит места.
table-solver-assists = Он видит закрытые карты, поэтому победа уже не будет засчитана как ваша.
table-two-ways = Выберите, какую продолжить.
table-played-on-phone = На телефоне
table-played-on-tablet = На планшете
table-played-on-computer = На компьютере
table-last-played = Последний ход
table-pasted-counts-nowhere = Тренировка не идёт в статистику.
table-before-fresh-start = Эта игра была до обнуления статистики.
table-assisted-counts-apart = Победа с решателем считается отдельно.
table-assisted-sets-no-best = Это поражение. Игра с решателем не идёт в рекорды.
table-no-moves-count-nowhere = Игра без ходов не идёт в статистику.
table-counts-as-a-loss = Это засчитано как поражение.
table-stays-a-loss = Это всё равно поражение: вы сдались или бросили игру, а потом доиграли с помощью.
table-untimed-sets-no-best = Игра без таймера не идёт в рекорды.
table-no-points = На этот раз без очков.
table-first-best = { $score } — ваш первый рекорд в игре «{ $game }».
table-new-best = Новый рекорд в игре «{ $game }». Прежний — { $was }.
table-equals-best = Вы повторили свой рекорд в игре «{ $game }».
table-best-is = Ваш рекорд в игре «{ $game }» — { $best }.
table-looking-back = Ищем, где упущена победа…
table-winnable-to-the-end = Там, где вы остановились, ещё можно было выиграть.
table-winnable-at-start = С самого начала выиграть было можно.
table-winnable-until = После хода { $number } ещё можно было выиграть.

table-left-the-daily = В таблицу дня попадёт только оставленная игра.

table-why-leads-to-win = ведёт к победе
table-why-finishes-sequence = завершает комплект
table-why-builds-in-suit = продолжает масть
table-why-turns-up-card = открывает карту
table-why-empties-column = освобождает столбец
table-why-opens-move = готовит ход получше
table-why-fills-gap = заполняет столбец для раздачи
table-why-new-cards = даёт новые карты

table-column-numbered =
    { $form ->
        [gen] столбца
       *[nom] столбец
    } { $number }
table-column-free =
    { $form ->
        [gen] резерва
       *[nom] резерв
    }

table-run-unknown =
    { $form ->
        [acc] карту
       *[nom] карта
    }
table-run-long =
    { FORM($card, $form) } и ещё { $more } { $more ->
        [one] { $form ->
            [acc] карту
           *[nom] карта
        }
        [few] карты
       *[many] карт
    }

table-action-move = { $run } из { FORM($from, "gen") } в { $to }
table-action-deal = раздача из колоды
table-action-draw = раздача стопки { $pile }
table-action-undo = отмена хода
table-action-restart = начать заново

## The coach

coach-wins = приносит победу
coach-both = { $first } и { $second }
coach-to-win = { $does } на пути к победе
coach-to-finish-sequence = { $does }, чтобы затем собрать комплект
coach-to-turn-up-card = { $does }, чтобы затем открыть карту
coach-to-prepare-deal = { $does } перед раздачей
coach-to-empty-column = { $does }, чтобы затем освободить столбец
coach-to-tidy = { $does }, чтобы навести порядок
coach-deals = даёт новые карты, а ходов лучше не видно
coach-draws-to-fit = кладёт верхнюю карту стопки на подходящую
coach-draws-in-suit = кладёт верхнюю карту стопки в масть
coach-looks-best = выглядит лучше всего
coach-aim =
    { $moves ->
        [one] { $moves } ход, чтобы { $gains }
        [few] { $moves } хода, чтобы { $gains }
       *[many] { $moves } ходов, чтобы { $gains }
    }
coach-deal-now = раздать карты: лучшего хода не видно
coach-gains = { $first } и { $second }
coach-gain-win = выиграть
coach-gain-sequence = собрать комплект
coach-gain-card = открыть карту
coach-gain-empty-column = освободить столбец
coach-gain-keep-empty-column = сберечь пустой столбец
coach-gain-suit = продолжить масть
coach-gain-deal = подготовить раздачу
coach-gain-tidy = навести порядок

coach-finishes-sequence = завершает комплект
coach-turns-up-card = открывает карту
coach-empties-column = освобождает столбец
coach-builds-in-suit = продолжает масть
coach-uses-free-column = занимает резерв
coach-keeps-empty-column = бережёт пустой столбец
coach-fills-empty-column = занимает пустой столбец
coach-uncovers =
    даёт доступ к { $rank ->
        [1] тузу
        [2] двойке
        [3] тройке
        [4] четвёрке
        [5] пятёрке
        [6] шестёрке
        [7] семёрке
        [8] восьмёрке
        [9] девятке
        [10] десятке
        [11] валету
        [12] даме
       *[other] королю
    }
coach-moves-run-aside = откладывает цепочку

## What the table says to screen readers

speech-card-with-run = { $card }, карт в цепочке: { $run }
speech-card-covered = { $card }, накрыта
speech-face-down = Закрытая карта
speech-lane-bonus-stands = { $column }, бонус цел
speech-lane-bonus-spent = { $column }, бонус сгорел
speech-column = { $column }: { $cards }.
speech-stretch = от { FORM($first, "gen") } до { FORM($last, "gen") }
speech-draw-pile = Стопка { $pile }, { $card }.
speech-standing = Осталось раздач: { $deals_left }. Собрано { $done } из { $sequences }. Счёт { $score }.
speech-bonus-stands = Бонус за резерв цел.
speech-bonus-spent = Бонус за резерв сгорел.
speech-seconds-left = Осталось секунд: { $seconds }.

speech-moved = Ход: { $action }.
speech-undone = Отменено: { $action }.
speech-dealt = Розданы { $cards }. Осталось раздач: { $left }.
speech-sequence-finished = Комплект собран: { $done } из { $all }.
speech-turned-up = { CAPITAL($column) }: открывается { $card }.
speech-emptied = { CAPITAL($column) } пуст.
speech-score = Счёт { $score }.
speech-step-of = Шаг { $step } из { $last }.

speech-card-is-face-down = Эта карта закрыта.
speech-column-is-empty = Этот столбец пуст.
speech-cards-hidden = Карты скрыты, пока таймер стоит.
speech-put-back = Возвращено на место.
speech-took-back = Отменено ходов: { $moves }.
speech-clock-running = Время пошло.
speech-new-game = Новая игра.
speech-dealt-again = Игра начата заново.
speech-resumed = Игра продолжается.
speech-back-in-the-game = Вы снова в игре.
speech-played-elsewhere = Игру продолжили в другом месте.

speech-counts-empty = { CAPITAL($column) }, пусто
speech-counts-face-up = { CAPITAL($column) }, открыто { $up }
speech-counts-both = { CAPITAL($column) }, закрыто { $down }, открыто { $up }
speech-counts-free-column = Резерв

## Where the games are kept

saving-saved = Сохранено
saving-saving = Сохраняем
saving-fetching = Загрузка ваших партий
saving-offline = Нет сети
saving-not-synced = Не отправлено

saving-storage-full = Память браузера недоступна или полна, сохранится не всё. Играть можно.
saving-damaged = Часть данных в браузере не читается. Они отложены, но не стёрты.
saving-older-games-unreadable = Старые игры в браузере пока не читаются. Пробуем снова…
saving-session-ended = Сеанс завершён. Ваши игры остаются в этом браузере.
saving-account-deleted = Аккаунт удалён вместе с играми. Обновите страницу, чтобы играть как гость.
saving-game-refused = Сервер не принял игру, она остаётся в браузере. { $why }
saving-server-failed = { $why } Ваши игры сохранены в браузере.

saving-guest-games-found = Гостевых игр в этом браузере: { $games }. Добавление в аккаунт не отменить.
saving-guest-progress-found = В этом браузере есть задачи, уроки или карты для решения, оставленные гостем.
saving-lost-account-found = В этом браузере есть партии аккаунта, которого больше нет на сайте.

## Illegal moves

refusal-no-such-column = столбца { $column } нет
refusal-same-column = карты уже в этом столбце
refusal-too-few-cards = в столбце { $column } нет столько открытых карт
refusal-not-a-run = вместе переносятся только карты одной масти, идущие подряд по убыванию
refusal-does-not-fit = { FORM($card, "acc") } нельзя класть на { FORM($onto, "acc") }: нужна следующая по старшинству карта или пустой столбец
refusal-card-awaited = карта ещё открывается
refusal-empty-column = перед раздачей заполните пустые столбцы
refusal-nothing-to-deal = карт для раздачи больше нет
refusal-pile-needed = в Блице раздают стопку, от d1 до d5
refusal-no-draw-piles = в Классике нет стопок: раздача обозначается d
refusal-no-such-pile = стопки { $pile } нет
refusal-pile-used = стопка { $pile } уже роздана
refusal-nothing-to-undo = отменять нечего
refusal-beyond-undo = отменить можно лишь 300 ходов
refusal-undo-blocked = в Блице нельзя отменить раздачу или сбор комплекта
refusal-undo-refereed = в игре с судьёй нельзя отменить раздачу, сбор комплекта или открытие карты
refusal-no-restart = блиц нельзя начать заново
refusal-won = игра уже выиграна
refusal-ended = игра окончена
refusal-no-clock = таймер есть только в Блице
refusal-too-much-time = на таймере не больше 3600 секунд
refusal-too-many-actions = в игре не больше 100 000 действий
refusal-other = так нельзя

## Impossible deals

deal-mode = режим должен быть classic или timed
deal-classic-suits = в Классике 1, 2 или 4 масти
deal-timed-suits = в Блице 1 или 2 масти
deal-seed = seed должен быть целым числом от 0 до 4294967295
deal-other = такой расклад невозможен

## Notices in a refereed game

referee-no-help-when-refereed = В игре с судьёй нет советов, тренера и решателя.
referee-end-this-game-first = Завершите эту игру, а затем начните новую на Арене.
referee-before-refereed = У вас { $limit }. Время пойдёт по кнопке «Старт» или само в течение минуты.
referee-resumes-in = Таймер запустится сам через { $wait }.
referee-pause-on-its-way = Время идёт, пока судья не узнает о паузе.
referee-nothing-known-offline = Стол появится сам, когда будет связь с судьёй.
referee-end-on-its-way = Судья завершит игру и подсчитает очки, как только узнает о финише.
referee-not-started = Игра ещё не началась.
referee-paused = Игра на паузе.
referee-no-pause-left = Все 60 секунд паузы истрачены.
referee-overtaken = Раньше был сделан другой ход.
referee-too-long = Достигнут предел действий для игры с судьёй.
referee-over = Игра окончена.
referee-illegal = Судья не разрешил этот ход.
referee-called-off = Турнир удалён, поэтому игра окончена. Взнос вам возвращён.
referee-closed-by-referee = Судья завершил игру с этим счётом.
referee-waiting-for-referee = Ждём судью, а время идёт…
referee-unreachable = Нет связи с судьёй, а время идёт. Пробуем снова…
referee-signed-out = Вы вышли из аккаунта, а время идёт. Войдите, чтобы продолжить.
referee-lost-account = Аккаунт удалён, продолжить игру нельзя.
referee-lost-game = Судья больше не находит эту игру. Обновите страницу.

## The review of a game

review-graph = Ваш шанс на победу, ход за ходом
review-at-start = В начале: { $chance }%
review-point = После хода { $moves }: { $chance }%
review-after-deal = После раздачи { $deal }: { $chance }%.
review-at-the-end = В конце: { $chance }%.

review-working-out-chances = Считаем ваши шансы…
review-unavailable = Тренер не запустился. Проверьте связь и попробуйте снова.
review-too-long =
    Тренер разбирает игры не длиннее { $most } { $most ->
        [one] хода
       *[many] ходов
    }.
review-played-well = Вы сыграли примерно как тренер.
review-too-short = Ходов слишком мало, чтобы оценить игру.
review-lost-some = Ваши ходы отняли часть шанса.
review-lost-most = Ваши ходы отняли большую часть шанса.

review-no-luck = Карты не помогли и не помешали.
review-good-luck = С картами повезло.
review-bad-luck = С картами не повезло.
review-habit = Совет: { $habit }.
review-habit-dealt-too-soon = перед раздачей сделайте все полезные ходы
review-habit-missed-sequence = сначала ищите масть, которую можно собрать
review-habit-spent-empty-column = занимайте пустой столбец, только если сможете освободить его
review-habit-missed-empty-column = сначала ищите способ освободить столбец
review-habit-missed-card = до хода продумайте, как открыть больше карт
review-habit-missed-suit = собирайте карты по масти, пока это возможно
review-habit-other = до хода сравните два-три плана
review-ended-with-a-chance = Игра прервалась, когда шанс ещё был { $chance }%.

review-mistake = Ход { $number } снизил шанс с { $before }% до { $after }%.
review-cards = Открывшееся изменило шанс с { $before }% до { $after }%.
review-plan-ends = На этом план заканчивается.

review-flaw-dealt-too-soon = До раздачи ещё были полезные ходы.
review-flaw-missed-sequence = Упущена возможность собрать комплект.
review-flaw-spent-empty-column = Занят пустой столбец, который можно было сберечь.
review-flaw-missed-empty-column = Упущена возможность освободить столбец.
review-flaw-missed-card = Заперта карта, которую можно было открыть.
review-flaw-missed-suit = Сначала можно было сложить больше карт в масть.
review-flaw-other = В такой позиции тренер выигрывает реже.
review-kind-dealt-too-soon = Ранняя раздача
review-kind-missed-sequence = Упущенный комплект
review-kind-spent-empty-column = Потерянный пустой столбец
review-kind-missed-empty-column = Неосвобождённый столбец
review-kind-missed-card = Неоткрытая карта
review-kind-missed-suit = Несобранная масть
review-kind-other = Слабый план

## The lessons

lesson-this-is-a-lesson = Это урок. Чтобы начать игру, нажмите «Играть».
lesson-follow-the-lesson = Так можно, но в этом уроке сделайте то, что подсвечено.
lesson-is-done = Урок пройден.
lesson-heading = Учимся играть
lesson-lessons = Уроки
lesson-move-onto = Положите { FORM($run, "acc") } на { FORM($onto, "acc") }.
lesson-move-to-free-column = Положите { FORM($run, "acc") } в резерв.
lesson-move-to-gap = Положите { FORM($run, "acc") } в пустой столбец.
lesson-deal = Нажмите «Раздать».
lesson-draw = Раздайте стопку { $pile }.
lesson-end = Нажмите «Финиш», а затем «Завершить игру».
lesson-enter-does-it = Для этого достаточно нажать Enter.

lesson-title-moving = Как ходить
lesson-title-runs = Цепочки
lesson-title-empty-columns = Пустые столбцы
lesson-title-dealing = Раздача
lesson-title-sequences = Собираем комплект
lesson-title-two-suits = Две масти
lesson-title-draw-piles = Стопки
lesson-title-free-column = Резерв
lesson-title-ending = Когда пора на финиш

lesson-moving-1 = Карту можно положить на следующую по старшинству. Нажмите на неё или перетащите.
lesson-moving-2 = Карта под ней открылась. Чем больше открытых карт, тем больше ходов.
lesson-moving-3 = Отлично! Открывать закрытые карты — первая цель в любой игре.
lesson-runs-1 = Карты одной масти подряд по убыванию — это цепочка. Удлините её.
lesson-runs-2 = Цепочка переносится целиком. Берите её за старшую карту.
lesson-runs-3 = Чем длиннее цепочки, тем больше карт можно перенести за раз.
lesson-empty-columns-1 = Уберите из столбца последнюю карту, и он опустеет.
lesson-empty-columns-2 = В пустой столбец можно положить любую карту или цепочку. Так вы доберётесь до закрытых карт.
lesson-empty-columns-3 = Пустые столбцы — ваш лучший инструмент. Старайтесь освобождать их снова.
lesson-dealing-1 = Сделайте все полезные ходы до раздачи: она накроет ваши цепочки.
lesson-dealing-2 = Полезных ходов не осталось. Раздача кладёт по новой карте в каждый столбец.
lesson-dealing-3 = Всего раздач пять. Перед каждой во всех столбцах должны быть карты.
lesson-sequences-1 = Цепочка от короля до туза — это комплект. Этот почти собран.
lesson-sequences-2 = Ещё один ход, и он готов.
lesson-sequences-3 = Комплект уходит со стола. Соберите восемь — и вы победили. Можно играть!
lesson-two-suits-1 = Когда мастей несколько, карту всё равно можно класть на любую масть.
lesson-two-suits-2 = Но карты разных мастей вместе не переносятся. По возможности кладите в масть.
lesson-two-suits-3 = Эти карты одной масти, поэтому переносятся цепочкой.
lesson-two-suits-4 = Вот и вся Классика. Дальше — Блиц, игра на время.
lesson-draw-piles-1 = В Блице у вас десять минут и пять стопок, которые можно раздавать в любом порядке.
lesson-draw-piles-2 = На стопке видна карта, которая ляжет в первый столбец. Эту раздачу не отменить, так что присмотритесь.
lesson-free-column-1 = Последний столбец — резерв. Он принимает любую карту или цепочку, и раздачи его не накрывают. Нажмите на карту, затем на него.
lesson-free-column-2 = Стоит занять его хоть раз, и бонус в 100 очков сгорает. Дальше резерв бесплатен.
lesson-free-column-3 = Поэтому занимайте его, только если это принесёт больше 100 очков.
lesson-ending-1 = Полезных ходов нет. Когда собран хотя бы один комплект, остаток времени даёт очки, так что не ждите.
lesson-ending-2 = Вот и всё. В игре «Совет» подскажет ход, а «Отмена» возьмёт ход назад.

## The puzzles

puzzle-this-is-a-puzzle = Это задача. Нажмите «Решение», чтобы увидеть ответ, или «Играть», чтобы начать игру.
puzzle-setting-out-puzzle = Раскладываем карты…
puzzle-unavailable = Задача не загрузилась. Проверьте связь и нажмите «Заново».
puzzle-no-deal-in-puzzle = Задача решается без раздачи.
puzzle-is-done = Эта задача завершена.
puzzle-heading = Задачи
puzzle-description = Три задачи по пасьянсу «Паук» в день, каждая на пару минут.
puzzle-todays =
    { $level ->
        [0] Лёгкая
        [1] Средняя
       *[other] Трудная
    } задача дня
puzzle-another =
    Задача { $number }, { $level ->
        [0] лёгкая
        [1] средняя
       *[other] трудная
    }
puzzle-task =
    { $goal } Это можно сделать за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, без раздачи.
puzzle-solved =
    Решено за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }!
puzzle-all-of-todays-solved = Все три задачи дня решены! Хотите ещё — нажмите «Дальше».
puzzle-solution-shown = Вот как она решается. Нажмите «Заново» и попробуйте сами.
puzzle-shown-does-not-count = Вот так она решается. Задача с показанным решением не продлевает серию.

puzzle-goal-empty-column = Освободите столбец.
puzzle-goal-finish-sequence = Соберите комплект.
puzzle-goal-turn-up = Откройте карту так, чтобы остался пустой столбец.
puzzle-list = Задачи и упражнения дня
puzzle-listed-solved = { $name }: решено
drill-drills = Отработка
drill-number = Упражнение { $number }
drill-heading = Из вашей игры
drill-description = Позиция, в которой был ход получше.
drill-goal = Найдите лучший способ { $gains }.
drill-length =
    { $moves ->
        [one] У тренера — { $moves } ход.
        [few] У тренера — { $moves } хода.
       *[many] У тренера — { $moves } ходов.
    }
drill-solved = Решено! Это примерно так же сильно, как план тренера.
drill-failed = Не решено: ваш ход { $number } обошёлся слишком дорого.
drill-is-over = Попытка окончена. Нажмите «Заново», чтобы повторить.
drill-game-unfinished = Упражнение откроется, когда его игра закончится.
drill-none = По этому адресу упражнения нет.

## Challenges between friends

challenge-challenge-a-friend = Вызвать друга
challenge-about-challenges = Отправьте ссылку на сыгранный расклад и свой результат. Аккаунт никому не нужен.
challenge-your-name = Ваше имя
challenge-name-hint = Его увидят все, у кого есть ссылка.
challenge-make = Создать ссылку
challenge-of-game = { $game }, очки: { $score }
challenge-now-ready = Ссылка на ваш вызов готова.
challenge-not-made = Вызов не создан. { $why }
challenge-making = Создаём ссылку…
challenge-no-such-game = Для вызова нужна победа в этом браузере или партия в Блиц с набранными очками.
challenge-will-send-later = Нет связи с сервером. Ваш результат сохранён и отправится сам.
challenge-will-keep-trying = Нет связи с сервером. Когда она появится, ссылка будет создана здесь или за столом.
challenge-needs-scripts = Ваша игра хранится в этом браузере, и для её отправки нужен JavaScript.

challenge-challenges-you = { $name } бросает вам вызов в «Пауке»
challenge-untitled = Вызов в «Пауке»
challenge-terms = { $game }. Нужно побить счёт { $score }.
challenge-terms-unwon = { $game }. У соперника пасьянс не сошёлся. А у вас?
challenge-score-coached = { $score } (с тренером)
challenge-score-assisted = { $score } (с решателем)
challenge-score-untimed = { $score } (без таймера)
challenge-score-retried = { $score } (не с первой попытки)
challenge-terms-of-rematch = { $game }. Покажите результат раньше всех.
challenge-invite = Сможете обыграть меня в этом раскладе «Паука»? { $game }.
challenge-share = Отправить ссылку
challenge-expired = Срок вызова истёк
challenge-full = В этом вызове больше нет мест
challenge-play-anyway = Всё равно сыграть расклад
challenge-bad-link = Это не ссылка на вызов. Возможно, она обрезана.

challenge-to-beat = Побейте счёт { $score }, соперник — { $name }
challenge-to-beat-guest = Побейте счёт гостя: { $score }
challenge-any-win-beats = Любая победа — и { $name } позади
challenge-any-win-beats-guest = Любая победа — и гость позади
challenge-nothing-to-beat = Вызов: в зачёт идёт первая попытка
challenge-not-your-entry = В зачёт идёт только первая попытка, а не эта
challenge-beat-target = Это больше цели: { $target }.
challenge-equalled-target = Это равно цели: { $target }.
challenge-missed-target = Цель не достигнута: { $target }.
challenge-beat-their-loss = Цель превзойдена: та игра не была выиграна.

challenge-results = Результаты вызова
challenge-sending = Ищем и отправляем ваш результат…
challenge-play-first = Результаты появятся, когда вы сыграете.
challenge-play = Сыграть расклад
challenge-resume = Продолжить партию
challenge-ready = Ваш вызов готов
challenge-rematch-ready = Ваш реванш готов
challenge-they-are-told = Остальные узнают о нём, когда зайдут на сайт. Можно и отправить им ссылку.
challenge-you-won = Вы выиграли вызов
challenge-you-lost = Вы проиграли вызов
challenge-drawn = Вызов завершился вничью
challenge-place = Вы на { $place }-м месте из { $of }
challenge-unranked = Ваш результат в списке, но вне зачёта
challenge-open-until = { $game }. Закроется [].
challenge-closed = { $game }. Вызов закрыт.
challenge-pass-it-on = Отправьте ссылку другу или в общий чат. Результаты появятся здесь.
challenge-honour = В зачёт идёт первая попытка каждого игрока. Сервер проверяет все ходы, остальное — на совести игроков.
challenge-give-your-name = Представьтесь, чтобы остальные знали, чей это результат.
challenge-save-name = Сохранить имя
challenge-change-name = Изменить имя
challenge-sign-up-to-keep = Ваши вызовы привязаны к этому браузеру. [Создайте аккаунт], чтобы видеть их на всех устройствах.
challenge-a-guest = Гость
challenge-guest = [] (гость)
challenge-result = Итог
challenge-score = Счёт
challenge-moves = Ходы
challenge-undos = Отмены
challenge-time = Время
challenge-help = Помощь
challenge-tally = Встречи
challenge-game = Игра
challenge-won = Победа
challenge-not-won = Без победы
challenge-cleared = Сошёлся
challenge-ended = По очкам
challenge-playing = Играет
challenge-unaided = Нет
challenge-coached = Тренер
challenge-assisted = Решатель
challenge-untimed = Без таймера
challenge-retried = Не с первой попытки
challenge-leading =
    Вы ведёте { $won }:{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
challenge-trailing =
    Вы уступаете { $won }:{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
challenge-level =
    Поровну, { $won }:{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
challenge-step-through = По ходам
challenge-ask-to-freeze = Сделать результат окончательным?
challenge-freezing-is-final = После просмотра чужих ходов продолжение игры не улучшит ваш результат.
challenge-show-their-moves = Показать ходы
challenge-back-to-results = К результатам
challenge-rematch = Реванш с новым раскладом
challenge-play-rematch = Сыграть реванш
challenge-see-rematch = Посмотреть реванш
challenge-rematch-sent = Реванш начат: [] ждёт вашей игры.

challenge-new-entry = { $name }: есть результат в вашем вызове
challenge-new-rematch = { $name } хочет реванша.
challenge-listed =
    { $game } · { $entries } { $entries ->
        [one] результат
        [few] результата
       *[many] результатов
    } · []
challenge-unfinished = { $game } · Игра не окончена
challenge-from = { $name } бросает вам вызов
challenge-to-play = Вас ждёт вызов
challenge-yours = Ваш вызов
challenge-with-one = Вызов: вы и []
challenge-with =
    Вызов: вы, [] и ещё { $others } { $others ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }

## Every page

site-site-name = Пасьянс «Паук»
site-short-name = Паук
site-title = { $heading } · Пасьянс «Паук»
site-description = Пасьянс «Паук», классический и на время. Бесплатно, в браузере, без регистрации.
site-brand = Играть в «Паука»
site-not-loaded = Часть страницы не загрузилась. Проверьте соединение и обновите её.
site-navigation = Сайт
site-puzzles = Задачи
site-learn = Уроки
site-daily = Игра дня
site-compete = Арена
site-statistics = Статистика
site-rules = Правила
site-account = Аккаунт
site-sign-in = Войти

site-no-such-page = Страница не найдена
site-nothing-here = По этому адресу ничего нет.
site-failed = Не получилось
site-back-to-compete = На Арену
site-todays-deals = Игры дня
site-play-new-deal = Сыграть новый расклад

site-copy-link = Копировать ссылку
site-copied = Скопировано.
site-copy-it-yourself = Браузер не даёт скопировать. Выделите текст и скопируйте сами.

site-offline = Нет сети
site-needs-server = Этой странице нужен сервер. Оба режима игры, решатель, правила и статистика работают и без него.
site-play = Играть

site-place = Место
site-player = Игрок
site-face-down = закрытых карт: { $face_down }
site-headway =
    { $sequences } { $sequences ->
        [one] комплект
        [few] комплекта
       *[many] комплектов
    }, закрытых карт: { $face_down }
site-more-rows = Ещё { $rows }
site-former-member = Бывший участник
site-viewer = [] (вы)

## Dates

date-month = { CAPITAL($month) } { $year }
date-month-name =
    { $form ->
        [gen] { $number ->
            [1] января
            [2] февраля
            [3] марта
            [4] апреля
            [5] мая
            [6] июня
            [7] июля
            [8] августа
            [9] сентября
            [10] октября
            [11] ноября
           *[other] декабря
        }
       *[nom] { $number ->
            [1] январь
            [2] февраль
            [3] март
            [4] апрель
            [5] май
            [6] июнь
            [7] июль
            [8] август
            [9] сентябрь
            [10] октябрь
            [11] ноябрь
           *[other] декабрь
        }
    }
date-short-month-name =
    { $number ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[other] дек.
    }

date-day = { $day } { FORM($month, "gen") } { $year }

date-moment = { $day } { $month } { $year }, { $time } UTC

date-weekday =
    { $number ->
        [0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
       *[other] Вс
    }

## The daily deal

daily-title = Игра дня, { $day }
daily-description = Пасьянс «Паук»: по одному решаемому раскладу на каждое число мастей, одинаковому для всех.
daily-about-deals = Расклады у всех одни и те же, и каждый точно сходится. Новые появляются в полночь по вашему времени.
daily-play-suits = Играть в { $suits }
daily-earlier-month = Предыдущий месяц
daily-later-month = Следующий месяц
daily-no-such-day = В ссылке не указан день
daily-how-to-write-a-day = День записывается как год, месяц и число, например 2026-12-25.

daily-puzzles = Три задачи дня
daily-about-puzzles = Пять минут. Их решение тоже продлевает серию.
daily-past-puzzles = Три задачи этого дня
daily-coach-wins = Тренер выигрывает { $percent }% таких
daily-not-kept = Для раскладов этого дня нужна связь.
daily-offline = Для таблиц лидеров нужна связь. Игра участника отправится, когда она появится.

daily-leaderboards = Таблицы лидеров
daily-about-ranking = В зачёт идёт первая попытка игрока с аккаунтом, если она без тренера и решателя. Сервер проверяет все ходы, но остальное — на совести игроков: расклад с номером любой может отдать решателю.
daily-sign-up-to-rank = [Создайте аккаунт], чтобы попасть в таблицу.
daily-leaderboard = Лидеры, { $suits }
daily-result = Итог
daily-score = Счёт
daily-time = Время
daily-won = Победа
daily-not-won = Без победы
daily-playing = Играет
daily-won-coached = Победа, с тренером
daily-not-won-coached = Без победы, с тренером
daily-won-assisted = Победа, с решателем
daily-not-won-assisted = Без победы, с решателем
daily-nobody-played = Ещё никто не сыграл.

## A player's record at the daily deals

record-your-record = Ваши успехи
record-daily-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
record-streaks =
    Серия: { $current } { $current ->
        [one] день
        [few] дня
       *[many] дней
    }. Лучшая: { $best } { $best ->
        [one] день
        [few] дня
       *[many] дней
    }.
record-nothing-played = Вы ещё не пробовали расклады этого дня.
record-shared =
    «Паук», игра дня, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    «Паук», игра дня, { $date }
    { $results }
    Серия: { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    }
    { $link }
record-share = Поделиться результатом
record-deal-won = ★ Победа
record-deal-begun = Начата
record-puzzles-solved = ◆ Решены, серия продолжается.
record-day-won = , победа
record-day-puzzled = , задачи решены
record-legend = ★ расклад выигран · ◆ задачи решены
record-month =
    { CAPITAL($month) }: { $marked } из { $all } { $all ->
        [one] дня
       *[many] дней
    }
record-how-to-earn-a-trophy = Отметка в каждом дне месяца даёт серебряный кубок, а победа в каждом — золотой. Прошлые расклады тоже в счёт.
record-gold-trophy = Золото · { $month }
record-silver-trophy = Серебро · { $month }
record-puzzles = Задачи: ◆ решены
record-won =
    { $suits }: ★ победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }{ $attempts ->
        [1] { "" }
        [one] , { $attempts } попытка
        [few] , { $attempts } попытки
       *[many] , { $attempts } попыток
    }{ $help ->
        [assisted] , с решателем
        [coached] , с тренером
       *[other] { "" }
    }
record-not-won =
    { $suits }: пока без победы{ $attempts ->
        [1] { "" }
        [one] , { $attempts } попытка
        [few] , { $attempts } попытки
       *[many] , { $attempts } попыток
    }{ $help ->
        [assisted] , с решателем
        [coached] , с тренером
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = Статистика хранится в этом браузере. [Создайте аккаунт], чтобы видеть её на всех устройствах.
stats-needs-scripts = Для статистики нужен JavaScript.
stats-nothing-played = Здесь появятся доля ваших побед, серии и лучшие игры.
stats-play-first-game = Начать игру
stats-unplayed = Во что вы ещё не играли

stats-counting-all = Учитываются все игры
stats-counting-since = Учёт с { $day }
stats-fresh-start = С чистого листа
stats-about-fresh-start = Цифры и графики обнулятся. Игры не удаляются: все они остаются в истории, и в любой момент можно снова учесть их все.
stats-start-afresh = Обнулить статистику
stats-started-afresh = { $day } вы обнулили статистику.
stats-count-everything = Снова учесть все игры

stats-played = Игры
stats-wins = Победы
stats-won = Победа
stats-win-rate = Доля побед
stats-best-score = Рекорд
stats-average-score = Средний счёт
stats-against-par = Относительно нормы, в среднем
stats-par = Норма { $par }
stats-refereed = Игры с судьёй, { $suits }
stats-fewest-moves = Минимум ходов
stats-fastest-win = Лучшее время
stats-current-streak = Текущая серия
stats-best-streak = Лучшая серия
stats-wins-without-undo = Победы без отмены
stats-in-progress = Не окончены
stats-assisted-wins = Победы с решателем
stats-coach-win-rate = Победы тренера на таких раскладах
stats-progress = Прогресс
stats-progress-in = Прогресс: { $game }
stats-reviewing = Разбираем ваши игры…
stats-chance-lost = Шанс, потерянный из-за ошибок
stats-chance-lost-in-each = Доля шанса, потерянная в каждой игре из-за крупных и мелких ошибок. Чем ниже, тем лучше.
stats-sequences-finished = Всего собрано комплектов
stats-commonest-mistake = Самая частая ошибка
stats-from-to = { $before } → { $latest }
stats-over-games = Учтено игр без помощи: { $games }.
stats-compared = Игры без помощи: { $games } предыдущих → { $games } последних.
stats-of = { $some } из { $all }

stats-results-over-time = Динамика результатов
stats-show = Показать
stats-all-games = Все игры
stats-nothing-to-chart = Закончите игру, и она появится здесь.
stats-trend-so-far = Доля ваших побед пока { $latest }%.
stats-trend-lately =
    Доля ваших побед за { $games } { $games ->
        [one] последнюю игру
        [few] последние игры
       *[many] последних игр
    } — { $latest }%.
stats-trend-range = Она менялась от { $low }% до { $high }%.
stats-as-list = Показать списком
stats-after = После игры { $games }, { $day }
stats-scores = Очки
stats-chart =
    { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    } с { $from } по { $to }, побед: { $won }. Один столбик — { $games_per_bar } { $games_per_bar ->
        [one] игра
        [few] игры
       *[many] игр
    }: его высота — это счёт, до { $top }, а победы закрашены.

stats-history = История
stats-no-games = Игр пока нет.
stats-range = { $first }–{ $last } из { $all }
stats-newest = Самые новые
stats-newer = Новее
stats-older = Старее
stats-oldest = Самые старые

stats-ended = Завершена
stats-left = Брошена
stats-given-up = Вы сдались
stats-being-played = Идёт
stats-unrated-match = Товарищеский матч
stats-rated-match = Рейтинговый матч
stats-tournament = Турнир
stats-game = { $game }, расклад { $seed }
stats-score = счёт { $score }
stats-moves =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
stats-pasted = тренировка
stats-daily = игра дня
stats-assisted = с решателем
stats-coached = с тренером
stats-no-undo = без отмены
stats-untimed = без таймера
stats-loss-until-won = была брошена: поражение, если не выиграть без решателя
stats-resume = Продолжить
stats-deal-again = Сыграть заново
stats-review = Разбор
stats-result = Итог

stats-keeping = Хранение игр
stats-storage-lasts = Браузер согласился хранить ваши игры, пока вы не очистите его данные.
stats-storage-may-be-cleared = При нехватке места браузер может стереть ваши партии.
stats-about-transfer = Экспорт сохраняет ваши игры и настройки в файл. Импорт добавляет такой файл к тому, что уже есть в этом или другом браузере.
stats-export = Экспорт игр
stats-import = Импорт игр

stats-category-no-undo = { $game }, без отмены

## Exporting and importing games

transfer-exported = Экспортировано игр: { $games }.
transfer-exporting = Экспорт…
transfer-may-lack-some = Аккаунт недоступен, в нём могут быть и другие.
transfer-cannot-export = Часть игр сейчас не читается, поэтому экспорт не выполнен. Попробуйте снова.
transfer-account-unreachable = Ваши партии хранятся в аккаунте, а он сейчас недоступен.
transfer-importing = Импортируем…
transfer-imported-without-games = Импорт завершён. Игр в файле нет.
transfer-cannot-store = Хранилище заблокировано или заполнено, поэтому импорт остановлен.
transfer-waiting-for-storage = Хранилище заблокировано или заполнено. Импорт продолжится, когда появится место.
transfer-interrupted = Импорт прервался, не успев начаться. Выберите файл ещё раз.
transfer-imported = Импортировано игр: { $games }.
transfer-known = Уже были здесь: { $games }.
transfer-unreadable =
    В файле не удалось прочитать { $games } { $games ->
        [one] игру
        [few] игры
       *[many] игр
    }.
transfer-not-an-export = Это не файл с играми «Паука». Выберите файл .json, сохранённый при экспорте.
transfer-cut-short = Файл обрывается, поэтому импорт не выполнен. Повторите экспорт.
transfer-from-later-release = Этот файл из более новой версии «Паука». Обновите страницу и попробуйте снова.
transfer-too-large = Файл для импорта должен быть не больше { $most_megabytes } МБ.
transfer-file-unreadable = Не удалось открыть файл.

## Solving a game from another app

solving-title = Решить любую игру
solving-about = Застряли в другом приложении? Введите карты и повторяйте ходы.
solving-needs-scripts = Решатель работает в браузере, ему нужны JavaScript и WebAssembly.
solving-table = Стол
solving-stock = Колода, начиная с ближайшей раздачи
solving-keypad = Что дальше
solving-keys = С клавиатуры карта вводится как KS или 10H. Знак # добавляет закрытую карту, а точка — следующую в цепочке. Enter — вперёд, Backspace — назад, стрелки выбирают место.
solving-setup = Ввести другую игру
solving-new-deal = Новый расклад
solving-under-way = Начатая игра
solving-bring-back = Вернуть предыдущую
solving-deals-left = Осталось раздач
solving-paste = Вставить стол или запись
solving-about-pasting = По строке на столбец, начиная с самой глубокой карты, например 1: ## -4D KS 9H..7H. Затем колода или stock: 3.
solving-pasting-is-help = Если вставить расклад с номером, дальнейшая игра в нём считается игрой с решателем.
solving-paste-again-for-help = Ваша неоконченная игра в этом раскладе станет игрой с решателем и не пойдёт в зачёт. Нажмите ещё раз, чтобы продолжить.
solving-open-pasted = Открыть

solving-place = { CAPITAL($place) }: { $card }
solving-place-unknown = { CAPITAL($place) }: неизвестна
solving-add-to = Добавить в столбец { $column }
solving-empty-column = Столбец { $column }: пусто
solving-suit = { CAPITAL(FORM($suit, "nom")) }
solving-face-down = Закрытая
solving-next-column = Следующий столбец
solving-start = Начать
solving-moves-dropped = Прежние ходы не сходятся с этими картами, поэтому игра продолжится отсюда.
solving-why-restart = Следующая попытка учтёт уже виденные карты.
solving-why-undo-to-uncover = Похоже, здесь проигрыш, а оттуда можно открыть ещё одну карту.
solving-why-undo-to-win = Отсюда выигрыш не найден, а оттуда он есть.
solving-change-card = Изменить эту карту
solving-is-this-it = Это ваш стол? Если да, нажмите «Начать».
solving-rank-first = Сначала выберите достоинство.
solving-wrong-count = Число карт не сходится. Раздач точно осталось { $deals }? Тогда какая-то карта пропущена или лишняя: всего их { $cards }.
solving-how-many-face-down = Столбец { $column }: сколько закрытых карт?
solving-how-many-deals = Сколько раздач осталось?
solving-so-many-face-down = Закрытых: { $count }
solving-remove = Убрать карту
solving-insert = Вставить

solving-how-many-suits = Сколько мастей в вашей игре?
solving-which-card = { CAPITAL($place) }: что за карта?
solving-which-next = Столбец { $column }: следующая карта, считая от самой глубокой
solving-which-suit = { CAPITAL($rank) } какой масти?
solving-which-is-finished = Какой масти собранный комплект?
solving-which-are-finished = Какие масти собраны? Осталось указать: { $left }.
solving-can-start = Этого хватит, чтобы начать. Закрытые карты вводить не обязательно.
solving-all-entered = Все карты введены.
solving-used-up = Таких карт больше нет. Если эта верна, ошибка в одной из прежних.

solving-turned-up = Какая карта открылась в столбце { $column }?
solving-thinking = Думаем…
solving-step = { CAPITAL($action) }
solving-why = Этот ход { $why }.
solving-chance = Шанс { $percent }%.
solving-unknown = Неизвестных карт: { $cards }.
solving-uncover-column = Дальше открываем столбец { $column }.
solving-uncover-stock = Дальше открываем колоду.
solving-moves-to-win =
    Все карты известны. До победы { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
solving-undo-some =
    Отмените { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
solving-undo-all =
    Вернитесь к введённой позиции, отменив { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
solving-move-where = Нажмите на столбец, куда вы её положили.
solving-won = Это победа.
solving-lost = В этой позиции не выиграть. Отмените несколько ходов в своём приложении и введите карты снова.
solving-no-way-found = Продолжение не найдено, хотя оно может быть. Попробуйте свои ходы или более раннюю позицию.
solving-unavailable = Решатель не загрузился. Проверьте связь.
solving-done = Готово
solving-back = Назад
solving-wrong-card = Не та карта
solving-try-again = Ещё раз
solving-deal-instead = Была раздача
solving-restart = Заново
solving-uncover = Сначала открыть карты
solving-edit-cards = Изменить карты
solving-about-own-moves = Сделали другой ход? Нажмите на ту карту, а затем туда, куда она легла.

solving-place-face-up = столбец { $column }, открытая карта
solving-place-in-column = столбец { $column }, карта { $card }
solving-place-in-stock = раздача { $deal }, карта { $card }

## Reading a record

reading-too-large = запись больше допустимого 1 МиБ
reading-too-many-actions = в записи больше допустимых 100 000 действий
reading-no-deal = в записи нужна строка вида «seed: 123», расклад (layout) или десять столбцов стола
reading-illegal = ход { $number } ({ $action }): { $refusal }
reading-unknown-cards = на столе есть неизвестные карты ({ $cards }); здесь поможет пункт «Решить игру из другого приложения»
reading-line = строка { $line }: { $cause }
reading-other = не удалось прочитать запись

reading-no-key = ожидалась строка вида «seed: 123», а не { $text }
reading-unknown-key = неизвестный ключ { $key }; допустимы mode, suits, seed, layout, moves, seconds_left
reading-unknown-table-key = неизвестный ключ { $key }; для стола допустимы suits, stock, done и moves
reading-repeated-key = ключ { $key } повторяется
reading-bad-move = не удалось прочитать ход { $number } ({ $text }); ход записывается как 3-7, 10-2x3, u, r, d или d1, номера идут с 1
reading-seconds = значение seconds_left должно быть целым числом
reading-not-classic = в виде стола можно записать только Классику
reading-seed-and-layout = раскладу нужен либо seed, либо layout, но не оба сразу
reading-card-count =
    в раскладе { $found } { $found ->
        [one] карта
        [few] карты
       *[many] карт
    }, а в этой игре их { $expected }
reading-wrong-cards = карт { $card } в раскладе { $found }, а в этой игре при таком числе мастей их { $expected }
reading-other-suits = { $cause }; для этих карт добавьте строку «suits: { $suits }»
reading-other-game = { $cause }; для этих карт добавьте строки «mode: { $mode }» и «suits: { $suits }»
reading-by-columns = похоже, в каждой строке записан столбец, а расклад идёт в порядке раздачи; чтобы записать стол, уберите «layout:» и поставьте - перед каждой закрытой картой
reading-timed-by-columns = похоже, в каждой строке записан столбец, а расклад идёт в порядке раздачи; запишите его ряд за рядом
reading-bad-layout-card = { $text } — не карта; карта записывается как KS, TH, 10H или 2C
reading-bad-table-card = { $text } — не карта; карта записывается как KS, 10h или 2♣, закрытая — со знаком - впереди, а неизвестная — как ##
reading-bad-run = { $text } — не карта; цепочка идёт по убыванию в одной масти, например 9H..7H
reading-too-jumbled = в столбце { $column } больше карт не по порядку, чем могли дать раздачи; перед закрытыми нужен знак -
reading-read-as-deal = это прочитано как новый расклад: открыта только последняя карта каждого столбца
reading-perhaps-no-stock = { $cause }; если остались раздачи, добавьте строку вроде «stock: 3»
reading-no-deal-in-link = в этой ссылке нет расклада; в ссылке на расклад есть «seed=»
reading-broken-link = эта ссылка разорвана на две строки; соедините их
reading-where-is-the-stock = неясно, где кончается последний столбец; поставьте «stock:» перед колодой
reading-grid-hole = в столбце { $column } таблицы над этой картой пустая ячейка
reading-grid-out-of-line = эти карты не выровнены по десяти столбцам таблицы
reading-grid-or-lines = это может быть и столбец в каждой строке, и таблица; начните каждую строку с метки вроде «1:» или поставьте над таблицей числа от 1 до 10
reading-no-cards = на столе нет карт
reading-ten-or-ace = латинская T может означать и десятку, и туза; пишите десятку как 10, а туза как A
reading-no-suit = у карты { $text } нет масти; если в игре одна масть, добавьте строку «suits: 1»
reading-bad-done = в done нужна масть каждого собранного комплекта, например «done: S H»
reading-bare-deck = похоже, это вся колода; если она в порядке раздачи, поставьте перед ней «layout:», а иначе запишите по столбцу в строке с меткой вида «1:»
reading-far-too-many-cards = на столе намного больше положенных 104 карт
reading-missing-column = здесь должен быть столбец { $column }; пустому столбцу нужна метка вида «3:»
reading-column-count = на столе десять столбцов, а здесь их { $columns }; пустому столбцу нужна метка вида «3:»
reading-column-or-deal = это может быть и десятый столбец, и раздача; пустому столбцу нужна метка вида «3:», а метка «10:» снимет сомнения
reading-last-face-down = последняя карта столбца открыта, и её нужно назвать; каждая строка — это столбец, начиная с самой глубокой карты
reading-face-down-on-face-up = закрытая карта не может лежать на открытой
reading-stock-forms = колода — это до пяти строк по десять карт, десять строк длиной до пяти карт или число неизвестных раздач, например «stock: 3»
reading-stock-line =
    в этой строке колоды { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }; { $forms }
reading-stock-line-or-column =
    в этой строке колоды { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }; { $forms }, а пустому столбцу нужна метка вида «3:»
reading-add-suits = { $cause }; добавьте строку вида «suits: 4»
reading-add-done = { $cause }; добавьте строку с мастью каждого комплекта, например «done: { $example }»
reading-no-stock = { $cause }; для этого добавьте строку «stock: { $deals }»
reading-no-hidden-cards = { $cause }; каждую закрытую карту нужно обозначить как ##
reading-traced =
    { $cause }; { $card } есть в { $count ->
        [1] строке
       *[other] строках
    } { $lines }

reading-table-stock = в колоде должно быть по десять карт на раздачу и не больше пяти раздач
reading-table-too-many-face-down = в столбце { $column } больше пяти закрытых карт, а так в игре не бывает
reading-table-unknown-face-up = в столбце { $column } неизвестная карта лежит на открытой
reading-table-buried-sequence = в столбце { $column } под другими картами лежит целый комплект, а он ушёл бы со стола
reading-table-suits = таких мастей или собранных комплектов быть не может: в игре 1, 2 или 4 масти и 8 комплектов
reading-table-pack = набор карт неверен ({ $faults })
reading-table-pack-with-other-stock = набор карт неверен ({ $faults }), но подошёл бы, если бы раздач оставалось { $deals }
reading-table-count =
    { $found } { $found ->
        [one] карта
        [few] карты
       *[many] карт
    } вместо { $expected }
reading-table-missing = не хватает: { $cards }
reading-table-extra = лишние: { $cards }
reading-table-faults = { $first }; { $rest }
reading-table-suits-open = по известным картам не понять, сколько в игре мастей
reading-table-done-open = по известным картам не понять, какие масти собраны

## Matches, tournaments and chips

compete-compete = Арена
compete-about-competing = Блиц против живых соперников. Без денег и без ботов. [Тренировка] бесплатна.
compete-clock-is-running = Ваше время идёт: вернуться к игре
compete-back-to-game = Вернуться к игре
compete-refereed-game = Игра с судьёй
compete-score = Счёт

compete-about-matches = Один расклад, по десять минут каждому, на рейтинг. Вы играете сейчас, соперник — позже.
compete-play-a-match = Сыграть матч
compete-enter-a-tournament = Сыграть в турнире
compete-todays-tournament = Турнир дня
compete-sign-in-to-play = Войти и сыграть
compete-own-challenges = Ваши вызовы
compete-par = Норма: { $par }. Это игра тренера в темпе { $seconds } с на ход, с бонусами.
compete-this-week = Лучшие результаты недели
compete-last-week = Лучшие за прошлую неделю
compete-about-weeks = В рейтинговых матчах и турнирах дня, до []. Ваши видны сразу, чужие — после подведения итогов.
compete-best = Лучший
compete-next-best = Следующие
compete-empty-week = Результатов нет. Чтобы попасть в список, хватит одного матча.
compete-waiting-to-play = Ждут соперника
compete-own-matches = Ваши матчи
compete-rated-terms = { $suits }, рейтинговый
compete-unrated-terms = { $suits }, товарищеский
compete-has-invited-you = [] приглашает вас на матч
compete-accept = Принять
compete-decline = Отклонить
compete-join = Сыграть
compete-invite = Матч с выбранным игроком
compete-about-inviting = Вы играете свои десять минут сейчас. У соперника будет неделя, чтобы сыграть тот же расклад.
compete-their-name = Имя соперника
compete-kind = Вид матча
compete-rated = Рейтинговый
compete-unrated = Товарищеский
compete-play-and-invite = Сыграть и пригласить
compete-play-suits = Играть в { $suits }
compete-match-against = [{ $status }] · соперник: []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = Рейтинговый матч в { $suits }, начат [].
compete-about-unrated-match = Товарищеский матч в { $suits }, начат [].
compete-hidden-score = Пока скрыт
compete-while-unmatched = В течение недели этот расклад получит первый же игрок с близким рейтингом. Страница обновится сама.
compete-while-invited = [] может сыграть этот расклад в течение недели. Страница обновится сама.
compete-while-opponent-plays = Страница обновится сама, когда соперник закончит.
compete-rematch = Реванш
compete-accept-rematch = Принять реванш
compete-play-another = Сыграть ещё матч

compete-ladder = Рейтинг, { $suits }
compete-about-ratings = Знак вопроса значит, что рейтинг ещё не устоялся.
compete-rating = Рейтинг
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Ваш рейтинг от матча к матчу: сейчас { $latest }, минимум { $low }, максимум { $high }.
compete-matches = Матчи
compete-empty-ladder = Завершённых матчей пока нет.

compete-replay = Повтор
compete-replay-side-by-side = Повтор двух игр рядом
compete-forward = Вперёд
compete-replay-standing = { " " }· счёт { $score } из { $result } · шаг { $step } из { $steps }
compete-review-with-coach = Разбор с тренером
compete-practise = Потренироваться на этом раскладе
compete-how-to-practise = За столом выберите «Меню», затем «Копировать или открыть запись». Вставьте этот текст и начните расклад заново.

compete-about-tournaments = Один расклад на всех, по одной попытке. Взнос — бесплатные фишки, их делят лучшие.
compete-own-tournaments = Ваши
compete-closed-tournaments = Недавно закрытые
compete-free-terms =
    { $suits }, { $limit } на таймере, без взноса, { $entrants } { $entrants ->
        [one] участник
        [few] участника
       *[many] участников
    }.
compete-terms =
    { $suits }, { $limit } на таймере, взнос { $fee } { $fee ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }, { $entrants } { $entrants ->
        [one] участник
        [few] участника
       *[many] участников
    }.
compete-entries-close = Приём участников закроется [].
compete-entries-closed = Приём участников закрыт, идут последние игры.
compete-settled = Итоги подведены.
compete-refunded = Двух участников не набралось. Если был взнос, он возвращён.
compete-prizes = Призы в фишках, начиная с первого места: { $prizes }. При равном счёте приз делится.
compete-prize-split = Все взносы идут на призы: при двух участниках — всё победителю, при трёх–пяти — 70% и 30%, при большем числе — 50%, 30% и 20%. Единственному участнику взнос возвращается.
compete-prizes-if-you-enter = Призы в фишках, если после вас никто не вступит: { $prizes }.
compete-before-entering-free = У вас одна попытка, а время пойдёт в течение минуты после вступления.
compete-before-entering =
    У вас { $balance } { $balance ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }. Попытка одна, а время пойдёт в течение минуты после вступления.
compete-finish-other-game-first = Ваше время идёт в другой игре: вернуться к ней
compete-edit = Изменить
compete-edit-tournament = Изменить турнир
compete-cancel = Отменить турнир
compete-ask-to-cancel = Отменить насовсем? Ссылка перестанет работать.
compete-yes-cancel = Да, отменить
compete-save-changes = Сохранить изменения
compete-hosted-by = Организатор: [].
compete-unlisted = Доступен только по ссылке.
compete-enter-free = Участвовать
compete-enter =
    Участвовать за { $fee } { $fee ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
compete-sign-in-to-enter = Войти, чтобы участвовать
compete-already-played = Свою единственную попытку вы уже использовали.
compete-too-late = Вступить уже нельзя.
compete-full = Мест больше нет.
compete-too-few-chips =
    Взнос — { $fee } { $fee ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }, а у вас { $balance }. Новые начисляются каждый день.
compete-standings = Результаты
compete-hidden-until-played = Они появятся, когда вы закончите свою игру или завершится турнир.
compete-nobody-entered = Никто не участвовал.
compete-still-playing = Играет
compete-prize = Приз
compete-game = Игра

compete-host = Провести турнир
compete-name = Название
compete-suits = Масти
compete-time-limit = Время на игру
compete-in-minutes =
    { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[many] минут
    }
compete-presets =
    По умолчанию: 1 масть, { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[many] минут
    }, взнос { $fee } { $fee ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }, открыт для всех { $hours } { $hours ->
        [one] час
        [few] часа
       *[many] часов
    }.
compete-more-choices = Другие параметры
compete-closes-in = Срок приёма участников
compete-unit = Единицы
compete-minutes = минуты
compete-hours = часы
compete-days = дни
compete-fee = Взнос в фишках
compete-fee-hint = До { $most }. Все взносы идут на призы.
compete-who-can-find-it = Кому виден турнир
compete-everyone = Всем
compete-people-with-link = Тем, у кого есть ссылка
compete-create = Создать турнир

compete-chips =
    { $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
compete-balance =
    У вас { $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
compete-about-chips = Сначала вы получаете { $grant }, а затем по { $top_up } за каждый день, когда заходите на Арену. Фишки нельзя купить или обменять на деньги, и на рейтинг они не влияют.
compete-tournament-transfer = { $transfer }: []
compete-daily-tournament = Турнир дня, { $day }

compete-status-playing = Идёт ваша игра
compete-status-unmatched = Ждём соперника
compete-status-opponent-playing = Соперник играет
compete-status-won = Вы выиграли
compete-status-lost = Вы проиграли
compete-status-drawn = Ничья
compete-status-void = Не состоялся: соперник не нашёлся
compete-status-not-accepted = Не состоялся: вызов не принят

compete-transfer-grant = Стартовые фишки
compete-transfer-top-up = Ежедневное пополнение
compete-transfer-fee = Взнос
compete-transfer-prize = Приз
compete-transfer-refund = Возврат
news-news = Новости
news-nothing = Пока пусто. Здесь появятся результаты и приглашения других игроков.
news-unread = Новое
news-clock-is-running = В игре с судьёй идёт ваше время.
news-match-won = Вы выиграли матч: соперник — { $name }
news-match-lost = Вы проиграли матч: соперник — { $name }
news-match-drawn = Ничья в матче: соперник — { $name }
news-match-void = Ваш матч никто не принял
news-placed = Место { $place } из { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Место { $place } из { $entrants } и приз: { $prize } фишка
        [few] Место { $place } из { $entrants } и приз: { $prize } фишки
       *[many] Место { $place } из { $entrants } и приз: { $prize } фишек
    }
news-refunded = Больше никто не вступил; взнос, если был, возвращён
news-called-off = Турнир отменён; взнос, если был, возвращён

## Accounts

account-username = Имя пользователя
account-password = Пароль
account-new-password = Новый пароль
account-password-hint =
    Не меньше { $shortest } { $shortest ->
        [one] символа
       *[many] символов
    }.
account-recovery-code = Код восстановления

account-sign-up = Создать аккаунт
account-why-sign-up = С аккаунтом ваши игры, статистика и рекорды доступны на всех устройствах. В него перейдёт и всё, что вы сыграли как гость. Электронная почта не нужна.
account-already-member = Уже есть аккаунт? [Войти]
account-sign-in = Войти
account-new-here = Впервые здесь? [Создайте аккаунт] или просто [играйте как гость].
account-locked-out = Не можете войти? [Введите код восстановления]
account-cookies-blocked = Чтобы оставаться в аккаунте, нужен файл cookie, а браузер его не сохранил. Разрешите cookie для этого сайта и попробуйте снова.
account-session-ended = Сеанс окончен, и сейчас вы здесь как гость. [Войти снова]
account-leftovers = В этом браузере хранятся игры аккаунта, сеанс которого окончен.
account-remove-leftovers = Удалить их
account-confirm-removal = Всё, что этот аккаунт не успел синхронизировать, пропадёт. Удалить его игры?
account-reset-password = Сбросить пароль
account-about-reset = Код был показан при создании аккаунта. После его ввода сеансы на других ваших устройствах завершатся.
account-ask-for-code = Нет кода? Администратор сайта может выдать новый.

account-welcome = Добро пожаловать
account-password-was-reset = Пароль изменён
account-code-was-replaced = Старый код больше не действует
account-you-are-signed-in-as = Вы вошли как [].
account-your-code = Ваш код восстановления
account-keep-code-safe = Сохраните его в надёжном месте. Он сбрасывает забытый пароль, а посмотреть его позже нельзя.
account-copy-code = Копировать
account-download-code = Скачать
account-print-code = Напечатать
account-continue = Продолжить
account-name-was-removed = Владелец сайта удалил ваше имя. Выберите другое и впредь входите под ним.
account-already-done = Это уже сделано
account-code-not-shown-again = Ничего не изменилось, а код восстановления повторно не показывается. Если последнего кода у вас нет, получите новый в [своём аккаунте].

account-account = Аккаунт
account-signed-in-as = Вы вошли как []
account-sign-out = Выйти
account-confirm-sign-out = Часть ваших игр ещё не синхронизирована, а при выходе они удалятся из этого браузера. Выйти?
account-signed-out-offline = Вы вышли, и ваших игр в этом браузере больше нет.
account-current-password = Текущий пароль
account-change-password = Сменить пароль
account-password-was-changed = Пароль изменён, сеансы на других ваших устройствах завершены.
account-why-replace-code = Если код потерян или его видел кто-то ещё, замените его.
account-confirm-password = Подтвердите пароль
account-replace-code = Новый код восстановления

account-devices = Устройства
account-this-device = Это устройство
account-last-seen = Последняя активность: []
account-disconnect = Отключить
account-disconnect-device = Отключить: { $device }
account-disconnect-others = Отключить все остальные
account-device-was-signed-out = Сеанс там завершён.

account-export = Экспорт
account-about-export = Все ваши данные, которые мы храним, включая каждую игру, в одном файле JSON.
account-export-everything = Экспортировать всё
account-confirm-export = Часть ваших игр ещё не синхронизирована и не попадёт в файл. Всё равно экспортировать?
account-not-exported = Экспорт не выполнен
account-sign-in-to-export = Сеанс окончен. [Войдите] и повторите экспорт.
account-deletion = Удаление аккаунта
account-about-deletion = Ваши игры, статистика и настройки будут навсегда удалены с сервера и из этого браузера. Каждое устройство, где выполнен вход, удалит свою копию, когда снова откроет сайт.
account-your-password = Ваш пароль
account-delete-account = Удалить аккаунт
account-account-was-deleted = Ваш аккаунт удалён
account-after-deletion = Игры, статистика и настройки аккаунта удалены с сервера и из этого браузера.
account-play-as-guest = Играть как гость
account-browser-on-system = { $browser } на { $system }
account-unknown-browser-on-system = Неизвестный браузер на { $system }
account-unknown-browser = Неизвестный браузер

## The table's dialogs

menus-can-you-win = Сойдётся ли у вас этот расклад пасьянса «Паук»? { $game }.
menus-no-such-deal = В ссылке не указан расклад
menus-needs-scripts = Для игры нужны JavaScript и WebAssembly.
menus-browser-too-old = В этом браузере игра не запустится. Нужен Safari 16.4, Chrome 111, Firefox 121 или новее, с включённым WebAssembly.
menus-not-loaded = Игра не загрузилась. Проверьте связь и обновите страницу.
menus-table-help = Стрелки — выбрать карту. Enter — сделать ход. Shift и Enter — взять карту. Знак вопроса — список клавиш.

menus-pages = Страницы
menus-settings = Настройки
menus-close = Закрыть
menus-share = Поделиться
menus-copy-or-open-record = Копировать или открыть запись
menus-back-to-last-game = К последней начатой игре
menus-start-untimed = Начать заново без таймера
menus-fullscreen = Во весь экран
menus-more = Ещё
menus-keys = Клавиши
menus-read-column = Зачитать столбец
menus-read-table = Зачитать стол

menus-choose-a-game = Выберите игру
menus-about-classic = Без спешки.
menus-about-timed = Десять минут, на очки.
menus-simplest = Проще всего
menus-harder = Труднее
menus-hardest = Труднее всего
menus-solve-another = Решить игру из другого приложения

menus-about-solver = После показа хода или решения любая победа в этом раскладе будет «с решателем».
menus-can-i-win = Ещё можно выиграть?
menus-winning-move = Показать выигрышный ход
menus-take-me-back = Вернуться к выигрышной позиции
menus-watch-solution = Смотреть решение

menus-look = Оформление
menus-motion-and-sound = Анимация и звук
menus-play = Игра
menus-coaching = Тренер
menus-about-coaching = Показ шанса помечает игру «с тренером».

menus-records = Записи игр
menus-this-game = Эта игра
menus-copy-record = Копировать запись
menus-paste-record = Вставьте запись
menus-open-record = Открыть запись
menus-language = Язык
menus-automatic = Авто
menus-language-later = Язык сменится при следующей загрузке страницы.

## The names of settings

setting-cards = Вид карт
setting-back = Рубашка
setting-felt = Стол
setting-theme = Тема
setting-effects = Визуальные эффекты
setting-speed = Скорость карт
setting-dim = Затемнять карты, которые нельзя взять
setting-sound = Звук
setting-deals = Новые расклады
setting-tap = Нажатие на карту
setting-double-tap = Отмена двойным нажатием на стол
setting-left-handed = Режим для левшей
setting-clock = Показывать время в Классике
setting-letters = Команды одной буквой
setting-tips = Советы и напоминания
setting-spare-copy = Хранить запасную копию моих партий на сервере
setting-suits = Масти
setting-grade = Уровень расклада
setting-no-undo = Без отмены и без тренера
setting-chance = Показывать шанс на победу
setting-unseen = Считать скрытые карты

## Their values

value-on = Вкл.
value-off = Выкл.
value-auto = Как в системе
value-traditional = Обычные
value-large = Крупные
value-four-colour = Четыре цвета
value-large-four-colour = Крупные, четыре цвета
value-blue = Синяя
value-crimson = Красная
value-plum = Сливовая
value-charcoal = Угольная
value-green = Зелёный
value-ocean = Морской
value-wine = Бордовый
value-slate = Серый
value-light = Светлая
value-dark = Тёмная
value-normal = Обычная
value-slow = Низкая
value-fast = Высокая
value-winnable = Только решаемые
value-random = Случайные
value-moves = Делает ход
value-picks = Берёт её
value-easy-at-first = Сначала лёгкий
value-any = Любой

## The rules page

rules-title = Как играть
rules-description = Как играть в пасьянс «Паук», классический и на время: правила, управление, очки и стратегия.
rules-goal = Собирайте комплекты одной масти от короля до туза. Каждый собранный комплект уходит со стола. Очистите стол — и вы победили.
rules-contents = На этой странице

rules-name-move = Кладите по убыванию
rules-name-run = Цепочки ходят целиком
rules-name-turn-up = Открывайте карты
rules-name-empty-column = Используйте пустые столбцы
rules-name-deal = Нет ходов — раздавайте
rules-name-sequence = Соберите комплект
rules-name-draw-piles = Стопки
rules-name-free-column = Резерв
rules-statement-move = Карту можно положить на следующую по старшинству карту любой масти. На туза ничего не кладут, а короля можно положить только в пустой столбец.
rules-statement-run = Карты одной масти, идущие подряд по убыванию, — это цепочка. Её можно перенести целиком или взять только младшую часть. Карты разных мастей могут лежать по порядку, но вместе не переносятся.
rules-statement-turn-up = Закрытая карта открывается, как только на ней ничего не лежит.
rules-statement-empty-column = В пустой столбец можно положить любую карту или цепочку.
rules-statement-deal = Раздача кладёт по одной новой карте в каждый столбец, подходит она туда или нет.
rules-statement-sequence = Цепочка от короля до туза — это комплект. Он сам уходит со стола.
rules-statement-draw-piles = Вместо колоды — пять стопок. На каждой видна карта, которая ляжет в столбец 1, а раздавать их можно в любом порядке. Пустые столбцы раздаче не мешают.
rules-statement-free-column = Девятый столбец вначале пуст, и карты в него не раздаются. Выиграйте, ни разу его не заняв, и получите бонус. Отмена хода бонус не вернёт.
rules-picture-move = Восьмёрка пик ложится на девятку червей.
rules-picture-run = Девятка, восьмёрка и семёрка пик переносятся вместе. Если посередине восьмёрка червей, переносится только семёрка пик.
rules-picture-turn-up = Пятёрка пик ложится на шестёрку, и открывается карта, которая была под ней: дама червей.
rules-picture-empty-column = Король и дама пик переходят с тройки червей в пустой столбец.
rules-picture-deal = Из колоды двойка ложится на семёрку, валет — на даму, а девятка — на четвёрку.
rules-picture-sequence = Все тринадцать карт пиковой масти по порядку, от короля до туза.
rules-picture-draw-piles = На пяти стопках видны четвёрка, король, восьмёрка, двойка и валет. Раздаётся третья, и её восьмёрка пик ложится на девятку пик в столбце 1.
rules-picture-free-column = Четвёрка червей уходит в резерв и освобождает девятку пик.
rules-moves-together = Ходят все три
rules-moves-alone = Ходит только 7
rules-free = Резерв

rules-chapter-moving = Как ходить
rules-chapter-classic = Классика
rules-chapter-timed = Блиц
rules-chapter-strategy = Стратегия
rules-chapter-controls = Управление
rules-chapter-keys = Клавиши

rules-document-classic =
    <section>
      <h3>Игра</h3>
      <p>В игре 104 карты одной, двух или четырёх мастей и десять столбцов. Для победы нужно восемь комплектов.</p>
      <ul>
        <li>В колоде пять раздач. Каждая кладёт по одной карте во все столбцы.</li>
        <li>Пока есть пустой столбец, раздавать нельзя, если только на столе не осталось меньше десяти карт.</li>
        <li>Отменить можно до 300 ходов, даже после обновления страницы. Счёт при этом тоже возвращается.</li>
      </ul>
    </section>
    <section>
      <h3>Очки</h3>
      <p>Вначале у вас 500 очков. Каждый ход или раздача отнимает 1 очко (счёт не падает ниже 0), а каждый комплект приносит 100. Победа за 120 ходов даёт 1180 очков. Советы бесплатны.</p>
      <p><a class="button" href="/?mode=classic">Играть в Классику</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>Игра</h3>
      <p>В игре 78 карт одной или двух мастей, восемь столбцов и десять минут на таймере. Она заканчивается, когда собран шестой комплект, вышло время или вы нажали «Финиш».</p>
      <ul>
        <li>Вместо колоды здесь стопки, а ещё есть резерв. И то и другое показано на рисунках ниже.</li>
        <li>Отменять ходы можно до последней раздачи или собранного комплекта.</li>
        <li>Пауза останавливает таймер и скрывает карты. На тренировке она включается и тогда, когда вы уходите с вкладки или обновляете страницу.</li>
        <li>Чтобы освоиться без спешки, выберите <em>Играть без таймера</em>. Такая игра не идёт в рекорды.</li>
      </ul>
    </section>
    <section>
      <h3>Очки</h3>
      <table>
        <thead><tr><th scope="col">За что</th><th scope="col">Очки</th></tr></thead>
        <tbody>
          <tr><td>Открытие каждой из 30 закрытых карт</td><td>25</td></tr>
          <tr><td>Каждый комплект</td><td>100</td></tr>
          <tr><td>Время в конце игры</td><td>Остаток секунд × комплекты ÷ 6</td></tr>
          <tr><td>Победа без резерва</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Откройте 20 карт, соберите 3 комплекта, закончите с запасом в 120 секунд — и получите 500 + 300 + 60 = 860. Ходы стоят только времени, поэтому в тупике выгоднее нажать «Финиш», чем ждать.</p>
      <p><a class="button" href="/?mode=timed">Играть в Блиц</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>В любой игре</h3>
      <p>Открывайте карты и прежде всего разбирайте самый короткий столбец: на столе нет ничего ценнее пустого столбца. Делайте все полезные ходы до раздачи: она накроет всё, что вы построили.</p>
    </section>
    <section>
      <h3>Одна масть</h3>
      <p>Всё, что лежит по порядку, переносится вместе, так что главная опасность — остаться без мест для хода. Начинайте со старших карт: за ними смогут пойти младшие. Не тратьте пустой столбец на короля, если это не откроет карту.</p>
    </section>
    <section>
      <h3>Две масти</h3>
      <p>По возможности кладите в масть. Если не выходит, смешивайте масти в одном-двух столбцах, где и так беспорядок, а остальные держите чистыми. Через пустой столбец перекладывайте смешанные карты в цепочки, а потом снова его освобождайте.</p>
    </section>
    <section>
      <h3>Четыре масти</h3>
      <p>Большинство ходов — не в масть, и каждый такой ход запирает карты под собой. Заранее продумывайте порядок ходов, а смешивать масти начинайте со старших карт: так столбец дольше будет полезен. Остерегайтесь накрывать карту тузом. Следите, у какой масти видны все тринадцать достоинств, и тратьте пустые столбцы на то, чтобы собрать именно её.</p>
    </section>
rules-document-controls =
    <section>
      <h3>Карты</h3>
      <ul>
        <li><strong>Нажмите</strong> на карту, и она пойдёт на лучшее место: на свою масть, иначе на другую, иначе в пустой столбец. Нажмите снова, и она перейдёт на следующее место. В резерв карта сама не пойдёт.</li>
        <li><strong>Перетащите</strong> карту или цепочку мышью, пальцем или пером и отпустите в любом месте над столбцом.</li>
        <li><strong>Нажмите и удерживайте</strong> карту, чтобы взять её, а затем укажите, куда положить. В настройках можно выбрать, чтобы так работало каждое нажатие.</li>
        <li>Нажатие на сукно <strong>под столбцом</strong> действует на его нижние карты. В длинном столбце середина ряда одной масти сворачивается.</li>
        <li>Если столбец слишком длинный и карт не разглядеть, кнопка над ним <strong>раздвигает</strong> их.</li>
        <li><strong>Программа чтения с экрана</strong> называет каждый столбец и карту, объявляет ходы, раздачи, советы и отказы.</li>
      </ul>
    </section>
    <section>
      <h3>Панель</h3>
      <ul>
        <li>В <strong>Меню</strong> находятся настройки и другие страницы.</li>
        <li>Кнопка с <strong>названием игры</strong>, например «Классика, 2 масти», открывает окно, где выбирают следующую игру, уровень расклада и будет ли в ней отмена.</li>
        <li><strong>Новая игра</strong> даёт другой расклад, а брошенная игра считается поражением, пока вы не вернётесь к ней и не выиграете. <strong>Начать заново</strong> — то же, что отменить все ходы; в Блице и в игре без отмены это тоже поражение. Все игры есть в вашей <a href="/stats">истории</a>.</li>
        <li><strong>Крупные карты</strong> помогают разглядеть достоинства и масти.</li>
        <li>Каждый новый расклад <strong>можно выиграть</strong>, если только вы не выбрали в настройках случайные.</li>
      </ul>
    </section>
    <section>
      <h3>Во время игры</h3>
      <ul>
        <li><strong>Отмена</strong> берёт ход назад, а <strong>Вернуть</strong> делает его снова.</li>
        <li><strong>Совет</strong> показывает стрелкой полезный ход, учитывая только видимые вам карты.</li>
        <li><strong>Тренер</strong> думает на несколько ходов вперёд и объясняет свой выбор. Он тоже видит лишь то, что видите вы. В настройках можно включить показ его шанса на победу. И то и другое даёт игре пометку <em>с тренером</em>: победа засчитывается, но в общий зачёт не идёт.</li>
        <li><strong>Раздать</strong> кладёт по новой карте в каждый столбец. Сначала поищите ходы.</li>
        <li>На клавиатуре <kbd>F2</kbd> начинает новую игру, <kbd>Ctrl+Z</kbd> отменяет ход, а <kbd>Ctrl+Y</kbd> возвращает его.</li>
      </ul>
    </section>
    <section>
      <h3>«Другая помощь» и «Разбор»</h3>
      <ul>
        <li>В меню есть пункт <strong>Другая помощь</strong>: она вызывает решатель. Решатель видит все карты. Он может сказать, можно ли ещё выиграть, показать выигрышный ход, вернуть вас назад или разыграть решение.</li>
        <li>Игра, в которой помог решатель, получает пометку <em>с решателем</em>: она считается отдельно и не идёт в рекорды. Так же помечаются все будущие игры с раскладом, решение которого вы посмотрели.</li>
        <li>После игры доступен <strong>Разбор</strong>: график ваших шансов, важные ошибки и возможность их переиграть. Пунктиром на графике отмечены раздачи.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Перейти к столу</dd>
    <dt><kbd>Влево</kbd> <kbd>Вправо</kbd></dt><dd>Выбрать столбец</dd>
    <dt><kbd>Вверх</kbd> <kbd>Вниз</kbd></dt><dd>Выбрать карту</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Выбрать всю цепочку или только крайнюю карту</dd>
    <dt><kbd>Enter</kbd> или <kbd>Пробел</kbd></dt><dd>Положить на лучшее место; ещё раз — на следующее</dd>
    <dt><kbd>Shift+Enter</kbd> или <kbd>M</kbd></dt><dd>Взять карту. Выберите столбец и нажмите Enter, чтобы положить</dd>
    <dt><kbd>Esc</kbd></dt><dd>Положить обратно</dd>
    <dt><kbd>D</kbd></dt><dd>Раздать</dd>
    <dt>От <kbd>1</kbd> до <kbd>5</kbd></dt><dd>Раздать эту стопку (Блиц)</dd>
    <dt><kbd>P</kbd></dt><dd>Пауза или продолжение (Блиц)</dd>
    <dt><kbd>H</kbd></dt><dd>Совет; ещё раз — следующий</dd>
    <dt><kbd>A</kbd></dt><dd>Спросить тренера</dd>
    <dt><kbd>S</kbd></dt><dd>Другая помощь: запустить решатель</dd>
    <dt><kbd>U</kbd> или <kbd>Ctrl/Cmd+Z</kbd></dt><dd>Отменить ход</dd>
    <dt><kbd>Shift+Ctrl/Cmd+Z</kbd> или <kbd>Ctrl+Y</kbd></dt><dd>Вернуть ход</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Зачитать столбец или весь стол</dd>
    <dt><kbd>N</kbd> или <kbd>F2</kbd></dt><dd>Новая игра</dd>
    <dt><kbd>F</kbd></dt><dd>Во весь экран</dd>
    <dt><kbd>?</kbd></dt><dd>Этот список</dd>
    </dl>

## The server's refusals

error-name-length =
    В имени пользователя должно быть от { $fewest } до { $most } { $most ->
        [one] символа
       *[many] символов
    }.
error-name-characters = Имя пользователя начинается с буквы или цифры и может также содержать пробелы, точки, апострофы, дефисы и подчёркивания.
error-name-marks = Ударений и других знаков у одной буквы в имени может быть не больше { $most }, и они не должны повторяться подряд.
error-name-taken = Это имя уже занято.
error-password-length =
    В пароле должно быть от { $fewest } до { $most } { $most ->
        [one] символа
       *[many] символов
    }.
error-password-guessable = Такой пароль слишком легко угадать.
error-wrong-credentials = Неверное имя пользователя или пароль.
error-wrong-password = Текущий пароль введён неверно.
error-wrong-recovery-code = Неверное имя пользователя или код восстановления.
error-suspended = Эта учётная запись заблокирована. Обратитесь к администратору сайта.
error-throttled = Слишком много попыток. Попробуйте снова через { $minutes } мин.
error-over-budget = Сегодня отсюда сохранено слишком много. Попробуйте завтра.
error-not-invited = Регистрация здесь по приглашению. Попросите ссылку у владельца сайта.
error-name-fixed = Ваше имя пользователя изменить нельзя.
error-signed-out = Вы не в аккаунте. Войдите, чтобы продолжить.
error-account-deleted = Этот аккаунт удалён.
error-already-done = Это уже сделано.
error-other-account = В этом браузере теперь выполнен вход в другой аккаунт.
error-too-many-games =
    За раз можно отправить не больше { $most } { $most ->
        [one] игры
       *[many] игр
    }.
error-game-too-large = Не удалось сохранить игру: она больше { $most } МБ.
error-game-invalid = Не удалось сохранить игру: { $cause }.
error-account-full =
    Не удалось сохранить игру: аккаунт вмещает не больше { $games } { $games ->
        [one] игры
       *[many] игр
    } общим объёмом до { $megabytes } МБ.
error-setting-name = Название настройки состоит из букв, цифр, точек, дефисов или подчёркиваний, а его длина — от 1 до { $most }.
error-setting-value =
    Значение настройки — не больше { $most } { $most ->
        [one] байта
       *[many] байт
    }, без управляющих символов.
error-setting-time = Время настройки вне допустимых пределов.
error-too-many-settings =
    Аккаунт вмещает не больше { $most } { $most ->
        [one] настройки
       *[many] настроек
    }.
error-not-found = Такой игры, матча, турнира или игрока нет.
error-no-daily-deal = На эту дату нет игры дня.
error-not-settled = Повтор игры доступен, когда подведены итоги матча или турнира.
error-suits = В Блице 1 или 2 масти.
error-too-many-matches =
    У вас уже { $most } { $most ->
        [one] игра ждёт
        [few] игры ждут
       *[many] игр ждут
    } соперника, больше нельзя.
error-tournament-name =
    Название турнира — от { $fewest } до { $most } { $most ->
        [one] символа
       *[many] символов
    } обычного текста, хотя бы с одной буквой или цифрой.
error-time-limit =
    Время на игру — от { $least } до { $most } { $most ->
        [one] минуты
       *[many] минут
    }.
error-closing-time =
    До закрытия турнира должно быть от { $minutes } мин до { $days } { $days ->
        [one] дня
       *[many] дней
    }.
error-fee =
    Взнос — от { $least } до { $most } { $most ->
        [one] фишки
       *[many] фишек
    }.
error-too-many-tournaments =
    Одновременно у вас может быть открыто не больше { $most } { $most ->
        [one] турнира
       *[many] турниров
    }.
error-tournament-closed = Этот турнир закрыт.
error-tournament-full = В этом турнире больше нет мест.
error-too-few-chips = Вам не хватает фишек на взнос.
error-tournament-removed = Этот турнир отменён. Если итоги не были подведены, все взносы возвращены.
error-tournament-fixed = Изменить турнир может только организатор, пока турнир открыт и в нём нет участников.
error-tournament-changed = Организатор изменил турнир после того, как вы открыли страницу. Прежде чем вступить, перечитайте условия.
error-clock-running = Ваше время идёт в другой игре. Сначала закончите её.
error-match-taken = Этот матч больше не ждёт игрока.
error-no-such-member = Игрока с таким именем нет.
error-own-opponent = Это ваше собственное имя.
error-challenge-closed =
    Вызов действует { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }, и его срок истёк.
error-challenge-full =
    Вызов вмещает не больше { $most } { $most ->
        [one] результата
       *[many] результатов
    }, и мест уже нет.
error-not-entered = Сначала закончите свою игру. Потом вы увидите остальные.
error-entry-too-large = Игра для вызова должна быть не больше { $most } КБ.
error-entry-invalid = Эта игра не подходит для вызова: { $cause }.
error-entry-pasted = Эта игра не подходит для вызова: она открыта из записи.
error-entry-unfinished = Эта игра не подходит для вызова: она не окончена.
error-entry-of-other-deal = Эта игра не подходит для вызова: у неё другой расклад.
error-entry-taken = Эта игра не подходит для вызова: её уже заявил игрок с аккаунтом.
error-malformed = Не удалось прочитать запрос: { $cause }.
error-too-large = Такой запрос должен быть не больше { $most } КБ.
error-partly-saved = Игры такие длинные, что сохранены только первые из них ({ $saved }). Повторите запрос, чтобы сохранить остальные.
error-busy = Сервер занят. Попробуйте чуть позже.
error-disk-full = Диск сервера заполнен, пока ничего нельзя сохранить.
error-internal = На сервере что-то пошло не так.
