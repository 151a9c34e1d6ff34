### Spider in Japanese. Model-written, and unchecked by a native speaker.
###
### Sentences are in です・ます. suit スート, rank 数字, column 列, stock 山札, deal 配る (verb), 配札 (a row), ディール (a game),
### run 連番, sequence セット, face down 裏向き, turn up めくる, Draw Pile 補充札, Free Column フリー列,
### table 場 or 盤面 (the cards), テーブル (the felt), coach コーチ, solver ソルバー, coached コーチ付き, assisted アシスト付き,
### hint ヒント, undo 元に戻す, review 振り返り, record 棋譜, win クリア (a deal), 勝ち (against people, and in figures),
### give up ギブアップ, leave 中断, set aside 保留, challenge チャレンジ, Compete 対戦, match マッチ, tournament 大会,
### chips チップ, referee 審判, streak 連勝 (wins), 連続記録 (days), Classic クラシック, Timed タイム制.
### The form "and" is a verb's continuative, for the first of two reasons.

language-name = 日本語

## Cards, games, and ways to join things

noun-sentence = { $clause }。
noun-sentences = { $first }{ $rest }
noun-list = { $first }、{ $rest }
noun-alternatives = { $first }か{ $rest }
noun-thousands-separator = { "," }

noun-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
noun-suits = { $suits }スート
noun-spades = スペード
noun-hearts = ハート
noun-clubs = クラブ
noun-diamonds = ダイヤ

noun-card = { $suit }の{ $rank }

noun-classic = クラシック
noun-timed = タイム制

noun-variant = { $mode } { $suits }

## Buttons, headings and figures at the table

label-spider = スパイダーソリティア
label-table = 盤面
label-controls = 操作
label-assisted = アシスト付き
label-coached = コーチ付き
label-no-undo = 戻しなし
label-stock = 山札、残り{ $deals_left }回
label-draw-pile = 補充札{ $pile }
label-draw-pile-showing = 補充札{ $pile }、{ $card }
label-draw-pile-dealt = 補充札{ $pile }、配札済み
label-spread = 広げる
label-free-column =
    フリー
    使うと
    −100
label-free-column-spent =
    フリー
    使い放題

label-daily = デイリー { $suits }
label-pasted = 練習 { $suits }
label-refereed-game = 審判付きゲーム
label-lesson = レッスン { $number }/{ $all }
label-puzzles = パズル

label-deal = 配る
label-deal-grade = 難易度
label-hint = ヒント
label-undo = 元に戻す
label-redo = やり直す
label-coach = コーチ
label-ask-the-coach = コーチに聞く
label-more-help = 追加ヘルプ
label-menu = メニュー
label-new-game = 新規ゲーム
label-restart = 最初からプレイ
label-large-cards = 大きいカード
label-new-game-in-short = 新規
label-restart-in-short = 最初から
label-other-line-in-short = 別手順
label-large-cards-in-short = 拡大
label-pause = 中断
label-end = 終了
label-go = スタート
label-resume = 再開
label-practise-untimed = 時間無制限で練習
label-keep-playing = 続ける
label-end-game = ゲーム終了
label-give-up = ギブアップ
label-play-another = 次のゲーム
label-review = 振り返り
label-watch-solution = 解答を見る
label-where-was-it-lost = どこで詰んだ？
label-what-went-wrong = 敗因を見る
label-play-on = 続ける
label-play-on-from-here = ここから続ける
label-skip = スキップ
label-learn = 遊んで覚える
label-again = もう一度
label-next = 次へ
label-daily-results = デイリーの結果
label-see-how-you-did = 結果を見る
label-first = 最初
label-back = 前へ
label-play = プレイ
label-play-back = 再生
label-step = 次へ
label-last = 最後
label-other-line = 別の手順
label-close = 閉じる
label-cancel = キャンセル
label-go-ahead = ヘルプを使う
label-resume-it = 再開する
label-get-them-back = 再ログイン
label-take-me-back = 局面を戻す
label-show-the-move = その手を見る
label-take-it-back = 取り消す
label-collect-points = 得点を確定
label-finish-game = 自動で仕上げる
label-add-them = アカウントに追加
label-keep-them = 引き継ぐ
label-not-mine = 自分ではない
label-show-the-plan = プランを見る
label-show-mistake = ミスを見る
label-next-mistake = 次のミス
label-to-the-end = 最後へ
label-better-plan = 改善プラン
label-try-again = 再挑戦
label-give-up-for-hindsight = ギブアップして解析
label-back-to-review = 振り返りに戻る
label-carry-on = 続ける
label-show = 答え
label-this-line = この盤面の手順：{ $moves }手、{ $score }点
label-the-other-line = もう一方の手順：{ $moves }手、{ $score }点

label-timed-spider = タイム制スパイダー
label-ready = 準備はいいですか？
label-paused = 一時停止中
label-ending = 終了中…
label-ask-to-end = 終了しますか？
label-ask-to-give-up = ギブアップしますか？
label-ask-the-solver = ソルバーに聞きますか？
label-ask-to-lose-rank = 順位をあきらめますか？
label-ask-to-adopt = ゲストでプレイしましたか？
label-ask-to-keep = あなたのゲームですか？
label-two-ways = 手順が2つに分かれました
label-won = クリア！
label-new-best = ベスト更新！
label-cleared = 全セット完成！
label-called-off = 中止
label-challenge-a-friend = 友達に挑戦
label-compare-results = 結果を比べる
label-take-a-look = 見てみる
label-install = アプリをインストール
label-par = 基準点（1手{ $seconds }秒）
label-back-to-compete = 「対戦」に戻る
label-time-up = 時間切れ
label-ended = ゲーム終了
label-gave-up = ギブアップ

label-score = スコア
label-moves = 手数
label-done = 完成
label-deals-left = 残り配札
label-time = 時間
label-time-left = 残り時間
label-untimed = 無制限
label-time-played = プレイ時間
label-cards-turned-up = めくったカード（{ $cards }枚）
label-sequences = 完成セット（{ $sequences }）
label-time-bonus = タイムボーナス
label-free-column-bonus = フリー列ボーナス
label-games-won = 勝利数
label-win-rate = 勝率
label-streak = 連勝
label-coach-win-rate = コーチ勝率
label-chance = 勝算
label-unseen = 未公開

label-gain = +{ $points }
label-percent = { $percent }%
label-easy = 初級
label-medium = 中級
label-hard = 上級
label-expert = 超上級
label-won-in = { $moves }手でクリア
label-not-won = クリアならず

## Notices at the table, and the texts of its panels

table-title = ディール{ $seed } · { $game } · スパイダーソリティア
table-title-pasted = 貼り付けたディール · { $game } · スパイダーソリティア

table-goal = 同じスートをKからAまで並べて、場を空にしましょう。
table-no-place-for = { $run }を置ける場所がありません。
table-picked-up-stuck = { $run }を持ちました。置ける場所がありません。
table-picked-up = { $run }を持ちました。{ $places }に置けます。
table-only-free-column = 置けるのはフリー列だけです。
table-nothing-to-redo = やり直せる手がありません。
table-suggestion = { $action }：{ $why }。
table-costs-bonus = ボーナス100点を失います。
table-no-legal-move = もう動かせません。
table-no-useful-move = もう有効な手がありません。
table-more-to-find = ここにはまだ手があります。
table-time-to-deal = カードを配りましょう。
table-only-tidying = あとは仕上げるだけです。
table-ending-pays = 今終了すると{ $points }点です。

table-restarted = 最初に戻りました。
table-left-as-a-loss = 離れたゲームは、ひとまず負けになります。
table-set-aside = プレイ中のゲームを保留にしました。
table-unfinished = 途中のゲームがあります（{ $game }）。
table-played-before = 以前プレイしたディールです。
table-played-another-since = この後に別のゲームをプレイしています（{ $game }）。
table-no-other-game = ほかに戻れる最近のゲームはありません。
table-not-in-this-browser = そのゲームはこのブラウザにありません。
table-fetching-game = アカウントからゲームを取得中…
table-game-unreadable = 今はそのゲームをブラウザから読み込めません。もう一度お試しください。
table-bad-link = リンクが無効です（{ $cause }）。別のディールを開きました。
table-playing-as-guest = セッションが切れたため、ゲストとしてプレイしています。

table-thinking = 考え中…
table-solver-unavailable = ソルバーを起動できません。接続を確認して、もう一度お試しください。
table-coach-sees-nothing = コーチにも有効な手が見つかりません。
table-not-in-no-undo-game = 戻しなしのゲームでは「元に戻す」、コーチ、ソルバーを使えません。
table-can-win = ここからクリアできます。
table-marks-the-deal = 手順を見ると、このディールの今後のクリアはアシスト付きになります。
table-no-win-from-here = ここからはクリアできません。
table-could-not-tell = ソルバーにも分かりませんでした。
table-no-win-in-deal = このディールは、最初からでも解答が見つかりませんでした。
table-beyond-undo = クリアできると確認できたのは{ $moves }手前ですが、そこまでは戻せません。
table-asked-after-giving-up = ギブアップしたゲームです。再開するには「続ける」を選んでください。
table-asked-after-the-end = このゲームは終了しました。解答は「振り返り」で見られます。
table-nothing-to-look-back-on = まだ調べる手がありません。

table-review = 振り返りです。
table-solver-scores = ソルバーは{ $score }点です。
table-solver-scores-before-bonus = ソルバーは{ $score }点（時間ボーナスなし）です。
table-solver-has-no-win = このディールの解答は見つかりませんでした。
table-solution = 解答です。
table-playing-on-assisted = ここからアシスト付きで続けます。
table-playing-on-for-practice = 練習なので、成績には含まれません。
table-step-of = { $step }/{ $last }手目
table-this-is-a-review = 振り返り中です。閉じるとプレイできます。
table-nothing-to-review = まだ振り返る手がありません。
table-clock-bars-review = 制限時間のあるゲームは、終了後に振り返れます。

table-link-copied = リンクをコピーしました。
table-copy-this-link = このページのアドレスをコピーしてください：{ $link }
table-pasted-has-no-link = 貼り付けた配置にはリンクがありません。棋譜をコピーしてください。
table-record-copied = 棋譜をコピーしました。
table-record-selected = 棋譜を選択しました。コピーしてください。
table-record-opened = 棋譜を開きました。成績には含まれません。
table-record-opened-and-set-aside = 記録を練習として開きました。ゲームは保留中です。

table-before-timed = 10分で6セットを目指します。スタートするとカードが見えます。
table-clock-stopped = タイマーを止め、カードを隠しています。
table-ending-is-final = 現時点の得点で確定します。再開はできません。
table-giving-up-is-final = 負けが確定します。
table-review-needs-an-end = 振り返りは伏せたカードも使うため、先に負けを確定します。
table-help-costs-rank = このヘルプを使うと、このディールの結果は順位に入りません。
table-solver-assists = 伏せたカードも見るため、自力のクリアには数えられなくなります。
table-two-ways = 続けるほうを選んでください。
table-played-on-phone = スマホでプレイ
table-played-on-tablet = タブレットでプレイ
table-played-on-computer = パソコンでプレイ
table-last-played = 最終プレイ
table-pasted-counts-nowhere = 練習は成績に含まれません。
table-before-fresh-start = 成績をリセットする前のゲームです。
table-assisted-counts-apart = アシスト付きのクリアは別に数えます。
table-assisted-sets-no-best = 負けになります。アシスト付きはベストスコアの対象外です。
table-no-moves-count-nowhere = 1手も動かしていないゲームは成績に含まれません。
table-counts-as-a-loss = 負けとして記録されます。
table-stays-a-loss = ギブアップしたか、中断後に助けを借りて終えたため、成績は負けのままです。
table-untimed-sets-no-best = 時間無制限はベストスコアの対象外です。
table-no-points = 今回は0点でした。
table-first-best = { $score }点が「{ $game }」の最初のベストスコアです。
table-new-best = 「{ $game }」のベストスコアを{ $was }点から更新しました。
table-equals-best = 「{ $game }」のベストスコアに並びました。
table-best-is = 「{ $game }」のベストスコアは{ $best }点です。
table-looking-back = どこで詰んだかを解析中…
table-winnable-to-the-end = やめた時点でも、まだクリアできました。
table-winnable-at-start = 最初の時点ではクリアできました。
table-winnable-until = { $number }手目の後でも、まだクリアできました。

table-left-the-daily = 順位がつくのは、離れたデイリーのゲームだけです。

table-why-leads-to-win = クリアにつながります
table-why-finishes-sequence = セットが完成します
table-why-builds-in-suit = 同じスートでつながります
table-why-turns-up-card = カードをめくれます
table-why-empties-column = 列が空きます
table-why-opens-move = よい手につながります
table-why-fills-gap = 空き列が埋まり、配れるようになります
table-why-new-cards = 新しいカードが出ます

table-column-numbered = { $number }列目
table-column-free = フリー列

table-run-unknown = カード
table-run-long = { $card }ほか{ $more }枚

table-action-move = { $run }を{ $from }から{ $to }へ
table-action-deal = 山札から配る
table-action-draw = 補充札{ $pile }を配る
table-action-undo = 元に戻す
table-action-restart = 最初からやり直す

## The coach

coach-wins = これでクリアです
coach-both = { FORM($first, "and") }、{ $second }
coach-to-win = クリアに向けて、{ $does }
coach-to-finish-sequence = セットの完成に向けて、{ $does }
coach-to-turn-up-card = カードをめくる準備として、{ $does }
coach-to-prepare-deal = 次の配札の前に、{ $does }
coach-to-empty-column = 列を空ける準備として、{ $does }
coach-to-tidy = 場を整えるため、{ $does }
coach-deals = ほかによい手がないので、新しいカードを出します
coach-draws-to-fit = 見えているカードが配り先につながります
coach-draws-in-suit = 見えているカードが同じスートでつながります
coach-looks-best = これが最善のようです
coach-aim = { $moves }手の狙い：{ $gains }
coach-deal-now = よい手がないので配札する
coach-gains = { $first }、{ $second }
coach-gain-win = クリアする
coach-gain-sequence = セットを完成させる
coach-gain-card = カードをめくる
coach-gain-empty-column = 列を空ける
coach-gain-keep-empty-column = 空き列を残す
coach-gain-suit = 同じスートでつなぐ
coach-gain-deal = 配札に備える
coach-gain-tidy = 場を整える

coach-finishes-sequence =
    セットを完成させ{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-turns-up-card =
    カードをめくり{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-empties-column =
    列を空け{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-builds-in-suit =
    同じスートでつなげ{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-uses-free-column =
    フリー列を使い{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-keeps-empty-column =
    空き列を残し{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-fills-empty-column =
    空き列を埋め{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-uncovers =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }を使えるようにし{ $form ->
        [and] { "" }
       *[plain] ます
    }
coach-moves-run-aside =
    連番をどかし{ $form ->
        [and] { "" }
       *[plain] ます
    }

## What the table says to screen readers

speech-card-with-run = { $card }、{ $run }枚の連番
speech-card-covered = { $card }、上にカードあり
speech-face-down = 裏向き
speech-lane-bonus-stands = { $column }、ボーナスあり
speech-lane-bonus-spent = { $column }、ボーナスなし
speech-column = { $column }：{ $cards }。
speech-stretch = { $first }から{ $last }まで
speech-draw-pile = 補充札{ $pile }、{ $card }。
speech-standing = 配札は残り{ $deals_left }回。{ $sequences }セット中{ $done }セット完成。スコア{ $score }点。
speech-bonus-stands = フリー列ボーナスは残っています。
speech-bonus-spent = フリー列ボーナスはもうありません。
speech-seconds-left = 残り{ $seconds }秒。

speech-moved = { $action }動かしました。
speech-undone = 元に戻しました：{ $action }。
speech-dealt = { $cards }を配りました。配札は残り{ $left }回。
speech-sequence-finished = セット完成。{ $all }セット中{ $done }セット目です。
speech-turned-up = { $column }で{ $card }がめくれました。
speech-emptied = { $column }が空きました。
speech-score = スコア{ $score }点。
speech-step-of = { $last }手中{ $step }手目。

speech-card-is-face-down = そのカードは裏向きです。
speech-column-is-empty = その列は空いています。
speech-cards-hidden = タイマーが動くまでカードは見えません。
speech-put-back = 元の位置に置きました。
speech-took-back = { $moves }手戻しました。
speech-clock-running = タイマーが動いています。
speech-new-game = 新規ゲームです。
speech-dealt-again = 配り直しました。
speech-resumed = ゲームを再開しました。
speech-back-in-the-game = ゲームに戻りました。
speech-played-elsewhere = 別の端末やタブでゲームが進みました。

speech-counts-empty = { $column }、空き
speech-counts-face-up = { $column }、表向き{ $up }枚
speech-counts-both = { $column }、裏向き{ $down }枚、表向き{ $up }枚
speech-counts-free-column = フリー列

## Where the games are kept

saving-saved = 保存済み
saving-saving = 保存中
saving-fetching = ゲームを取得中
saving-offline = オフライン
saving-not-synced = 未同期

saving-storage-full = ストレージが無効か満杯のため、一部を保存できません。プレイは続けられます。
saving-damaged = このブラウザの保存データの一部を読み込めませんでした。消さずに別に保管しています。
saving-older-games-unreadable = このブラウザの過去のゲームを今は読み込めません。再試行中…
saving-session-ended = セッションが終了しました。ゲームはこのブラウザーに残ります。
saving-account-deleted = このアカウントはゲームとともに削除されました。再読み込みするとゲストでプレイできます。
saving-game-refused = サーバーが受け付けなかったゲームは、このブラウザに残ります。{ $why }
saving-server-failed = { $why }ゲームはこのブラウザに保存されています。

saving-guest-games-found = このブラウザに、ゲストでプレイしたゲームが{ $games }件あります。アカウントへの追加は取り消せません。
saving-guest-progress-found = このブラウザには、ゲストのパズル、レッスン、または解きかけの盤面があります。
saving-lost-account-found = このブラウザには、サイトにもう存在しないアカウントのゲームがあります。

## Illegal moves

refusal-no-such-column = { $column }列目はありません
refusal-same-column = カードはすでにその列にあります
refusal-too-few-cards = { $column }列目には表向きのカードがそれほどありません
refusal-not-a-run = まとめて動かせるのは、同じスートで数字が1つずつ下がるカードだけです
refusal-does-not-fit = { $card }は{ $onto }に置けません。置けるのは数字が1つ大きいカードの上か空き列です
refusal-card-awaited = カードをめくっているところです
refusal-empty-column = 空き列があると配れません
refusal-nothing-to-deal = 配るカードが残っていません
refusal-pile-needed = タイム制では補充札をd1〜d5で配ります
refusal-no-draw-piles = クラシックに補充札はありません。dで配ります
refusal-no-such-pile = 補充札{ $pile }はありません
refusal-pile-used = 補充札{ $pile }はもう配りました
refusal-nothing-to-undo = 元に戻せる手がありません
refusal-beyond-undo = 元に戻せるのは300手までです
refusal-undo-blocked = タイム制では、配札とセットの完成は元に戻せません
refusal-undo-refereed = 審判付きゲームでは、配札、セットの完成、カードをめくった手は元に戻せません
refusal-no-restart = タイム制のゲームはやり直せません
refusal-won = すでにクリアしています
refusal-ended = ゲームは終了しています
refusal-no-clock = 制限時間があるのはタイム制だけです
refusal-too-much-time = タイマーは最大3,600秒です
refusal-too-many-actions = 1ゲームの操作は10万回までです
refusal-other = その操作はできません

## Impossible deals

deal-mode = モードはclassicかtimedにしてください
deal-classic-suits = クラシックのスート数は1、2、4のいずれかです
deal-timed-suits = タイム制のスート数は1か2です
deal-seed = seedは0〜4294967295の整数にしてください
deal-other = そのディールは作れません

## Notices in a refereed game

referee-no-help-when-refereed = 審判付きゲームでは、ヒント、コーチ、ソルバーを使えません。
referee-end-this-game-first = このゲームを終了してから、「対戦」で次を始めてください。
referee-before-refereed = 制限時間は{ $limit }です。「スタート」を押すと始まります。押さなくても1分以内に始まります。
referee-resumes-in = あと{ $wait }でタイマーが自動的に動き出します。
referee-pause-on-its-way = 一時停止が審判に届くまで、タイマーは進みます。
referee-nothing-known-offline = 審判につながると、盤面は自動で戻ります。
referee-end-on-its-way = 審判に届きしだいゲームが終了し、スコアが確定します。
referee-not-started = ゲームはまだ始まっていません。
referee-paused = ゲームは一時停止中です。
referee-no-pause-left = 一時停止できる60秒を使い切りました。
referee-overtaken = 別の手が先に反映されました。
referee-too-long = 審判付きゲームの操作回数の上限に達しました。
referee-over = ゲームは終了しています。
referee-illegal = その手は審判に認められませんでした。
referee-called-off = 大会が削除されたため、ゲームを終了しました。参加費は返却済みです。
referee-closed-by-referee = 審判がこのスコアでゲームを終了しました。
referee-waiting-for-referee = 審判の応答待ちです。タイマーは進んでいます…
referee-unreachable = 審判につながりません。タイマーは進んでいます。再試行中…
referee-signed-out = ログアウトしています。タイマーは進んでいます。続けるには再ログインしてください。
referee-lost-account = アカウントが削除されたため、ゲームを続けられません。
referee-lost-game = 審判側にこのゲームの情報がありません。ページを再読み込みしてください。

## The review of a game

review-graph = 1手ごとの勝算
review-at-start = 開始時：{ $chance }%
review-point = { $moves }手目の後：{ $chance }%
review-after-deal = { $deal }回目の配札後：{ $chance }%。
review-at-the-end = 終了時：{ $chance }%。

review-working-out-chances = 勝算を計算中…
review-unavailable = コーチを起動できません。接続を確認して、もう一度お試しください。
review-too-long = コーチが振り返れるのは{ $most }手までのゲームです。
review-played-well = コーチとほぼ互角のプレイでした。
review-too-short = 手数が少ないため、プレイは評価できません。
review-lost-some = プレイで勝算の一部を逃しました。
review-lost-most = プレイで勝算の大半を逃しました。

review-no-luck = カード運はふつうでした。
review-good-luck = カード運には恵まれました。
review-bad-luck = カード運には恵まれませんでした。
review-habit = 次は、{ $habit }。
review-habit-dealt-too-soon = 配札の前に、役立つ手をすべて指しましょう
review-habit-missed-sequence = 完成できるセットを先に探しましょう
review-habit-spent-empty-column = 空き列は、また空けられるときだけ使いましょう
review-habit-missed-empty-column = 列を空ける手を先に探しましょう
review-habit-missed-card = 動かす前に、最も多くめくれる手順を考えましょう
review-habit-missed-suit = つなげるうちに同じスートでつなぎましょう
review-habit-other = 動かす前に、2〜3通りの手順を比べましょう
review-ended-with-a-chance = 勝算を{ $chance }%残して終わりました。

review-mistake = { $number }手目で、勝算が{ $before }%から{ $after }%に下がりました。
review-cards = 出たカードで、勝算が{ $before }%から{ $after }%になりました。
review-plan-ends = 手順はここまでです。

review-flaw-dealt-too-soon = 配る前に、まだできることがありました。
review-flaw-missed-sequence = セットの完成を逃しました。
review-flaw-spent-empty-column = 残せたはずの空き列を使ってしまいました。
review-flaw-missed-empty-column = 列を空けるチャンスを逃しました。
review-flaw-missed-card = めくれたはずのカードをふさいでしまいました。
review-flaw-missed-suit = 先に同じスートをもっとつなげられました。
review-flaw-other = コーチでもクリアしにくい盤面になりました。
review-kind-dealt-too-soon = 早すぎる配札
review-kind-missed-sequence = セットの見逃し
review-kind-spent-empty-column = 空き列の浪費
review-kind-missed-empty-column = 空き列の見逃し
review-kind-missed-card = めくれるカードの見逃し
review-kind-missed-suit = スートのつなぎ忘れ
review-kind-other = 劣る手順の選択

## The lessons

lesson-this-is-a-lesson = レッスン中です。ゲームをするには「プレイ」を選んでください。
lesson-follow-the-lesson = その手も可能ですが、ここでは光っているとおりに進めましょう。
lesson-is-done = このレッスンは完了です。
lesson-heading = スパイダー入門
lesson-lessons = レッスン
lesson-move-onto = { $run }を{ $onto }に重ねましょう。
lesson-move-to-free-column = { $run }をフリー列へ動かしましょう。
lesson-move-to-gap = { $run }を空き列へ動かしましょう。
lesson-deal = 「配る」を押しましょう。
lesson-draw = 補充札{ $pile }を配りましょう。
lesson-end = 「終了」、続けて「ゲーム終了」を押しましょう。
lesson-enter-does-it = Enterキーでもできます。

lesson-title-moving = 動かし方
lesson-title-runs = 連番
lesson-title-empty-columns = 空き列
lesson-title-dealing = カードを配る
lesson-title-sequences = セットの完成
lesson-title-two-suits = 2スート
lesson-title-draw-piles = 補充札
lesson-title-free-column = フリー列
lesson-title-ending = 終了のタイミング

lesson-moving-1 = カードは数字が1つ大きいカードに重ねられます。タップかドラッグで動かします。
lesson-moving-2 = 下のカードがめくれました。めくるほど、できることが増えます。
lesson-moving-3 = その調子です。どのゲームも、まずは裏向きのカードをめくるのが目標です。
lesson-runs-1 = 同じスートで1つずつ下がる並びが「連番」です。これを伸ばしましょう。
lesson-runs-2 = 連番はまとめて動かせます。一番大きいカードをつかみます。
lesson-runs-3 = 連番が長いほど、一度にたくさん動かせます。
lesson-empty-columns-1 = 列の最後の1枚を動かすと、空き列になります。
lesson-empty-columns-2 = 空き列にはどのカードや連番も置けます。裏向きのカードをめくるのに使いましょう。
lesson-empty-columns-3 = 空き列は最大の武器です。使ったら、また空けましょう。
lesson-dealing-1 = 配ると連番がふさがります。先に有効な手を使い切りましょう。
lesson-dealing-2 = もう有効な手がありません。配ると、各列に1枚ずつカードが増えます。
lesson-dealing-3 = 配れるのは5回です。空き列があると配れません。
lesson-sequences-1 = KからAまでの連番が「セット」です。これはもう少しで完成します。
lesson-sequences-2 = あと1手で完成です。
lesson-sequences-3 = 完成したセットは場から消えます。8セットでクリアです。これでもう遊べます！
lesson-two-suits-1 = スートが増えても、どのスートの上にも重ねられます。
lesson-two-suits-2 = ただし、スートが混ざるとまとめて動かせません。なるべくそろえましょう。
lesson-two-suits-3 = これは同じスートなので、連番として動かせます。
lesson-two-suits-4 = クラシックは以上です。次は、時間と競うタイム制です。
lesson-draw-piles-1 = タイム制は10分勝負です。5つの補充札を好きな順に配れます。
lesson-draw-piles-2 = 補充札には、1列目に配られるカードが見えています。配ると戻せないので、よく見ましょう。
lesson-free-column-1 = 最後の列がフリー列です。何でも置けて、カードは配られません。カード、列の順にタップします。
lesson-free-column-2 = 一度でも使うとボーナス100点を失います。その後は何度使っても同じです。
lesson-free-column-3 = 100点より多く稼げるときだけ使いましょう。
lesson-ending-1 = もう有効な手がありません。セットがあれば残り時間も得点になるので、すぐ終了しましょう。
lesson-ending-2 = これで全部です。ゲーム中は「ヒント」で手を確認でき、「元に戻す」で1手戻せます。

## The puzzles

puzzle-this-is-a-puzzle = パズル中です。解答は「答え」、ゲームは「プレイ」を選んでください。
puzzle-setting-out-puzzle = カードを並べています…
puzzle-unavailable = パズルを読み込めません。接続を確認して、「もう一度」を選んでください。
puzzle-no-deal-in-puzzle = パズルはカードを配らずに解きます。
puzzle-is-done = このパズルは完了です。
puzzle-heading = パズル
puzzle-description = 1〜2分で解けるスパイダーソリティアのパズルを、毎日3問。
puzzle-todays =
    { $level ->
        [0] 今日の初級パズル
        [1] 今日の中級パズル
       *[other] 今日の上級パズル
    }
puzzle-another =
    { $level ->
        [0] パズル{ $number }（初級）
        [1] パズル{ $number }（中級）
       *[other] パズル{ $number }（上級）
    }
puzzle-task = { $goal }配らずに{ $moves }手でできます。
puzzle-solved = { $moves }手で正解！
puzzle-all-of-todays-solved = 正解！今日の3問をすべて解きました。「次へ」でもっと遊べます。
puzzle-solution-shown = これが答えです。「もう一度」を選んで、自分で解いてみましょう。
puzzle-shown-does-not-count = これが解き方です。答えを見たパズルは連続記録に数えません。

puzzle-goal-empty-column = 列を1つ空けましょう。
puzzle-goal-finish-sequence = セットを1つ完成させましょう。
puzzle-goal-turn-up = カードを1枚めくり、空き列も残しましょう。
puzzle-list = 今日のパズルとドリル
puzzle-listed-solved = { $name }、正解済み
drill-drills = ドリル
drill-number = ドリル{ $number }
drill-heading = あなたのゲームから
drill-description = もっとよい手があった局面です。
drill-goal = 最善の手順を探しましょう。狙い：{ $gains }。
drill-length = コーチは{ $moves }手です。
drill-solved = 正解！コーチの手順と同じくらいよい手です。
drill-failed = 不正解：{ $number }手目で損をしました。
drill-is-over = この挑戦は終わりました。「もう一度」でやり直せます。
drill-game-unfinished = このドリルは、元のゲームが終わると開けます。
drill-none = このアドレスにドリルはありません。

## Challenges between friends

challenge-challenge-a-friend = 友達に挑戦
challenge-about-challenges = プレイしたディールのリンクを、あなたの記録とともに送ります。アカウントは不要です。
challenge-your-name = あなたの名前
challenge-name-hint = リンクを知っている人に表示されます。
challenge-make = リンクを作成
challenge-of-game = { $game }、スコア{ $score }
challenge-now-ready = チャレンジのリンクができました。
challenge-not-made = チャレンジを作成できませんでした。{ $why }
challenge-making = リンクを作成中…
challenge-no-such-game = チャレンジには、このブラウザでの勝利か、得点のあるタイム制のゲームが必要です。
challenge-will-send-later = サーバーにつながりません。結果はここに保存され、後で自動的に送信されます。
challenge-will-keep-trying = サーバーにつながりません。つながり次第、このページかゲーム画面でリンクを作成します。
challenge-needs-scripts = ゲームはこのブラウザに保存されています。送信にはJavaScriptが必要です。

challenge-challenges-you = { $name }さんからスパイダーのチャレンジ
challenge-untitled = スパイダーのチャレンジ
challenge-terms = { $game }。目標スコアは{ $score }です。
challenge-terms-unwon = { $game }。相手はクリアできませんでした。あなたはどうでしょう？
challenge-score-coached = { $score }（コーチ付き）
challenge-score-assisted = { $score }（アシスト付き）
challenge-score-untimed = { $score }（時間無制限）
challenge-score-retried = { $score }（再挑戦）
challenge-terms-of-rematch = { $game }。最初のスコアを記録しましょう。
challenge-invite = スパイダーのこのディールで、私に勝てますか？（{ $game }）
challenge-share = リンクを送る
challenge-expired = このチャレンジは期限切れです
challenge-full = このチャレンジは満員です
challenge-play-anyway = ディールだけプレイ
challenge-bad-link = チャレンジのリンクではありません。途中で切れている可能性があります。

challenge-to-beat = 目標：{ $name }さんの{ $score }
challenge-to-beat-guest = 目標：ゲストの{ $score }
challenge-any-win-beats = クリアすれば{ $name }さんに勝利
challenge-any-win-beats-guest = クリアすればゲストに勝利
challenge-nothing-to-beat = チャレンジ：初回のみ有効
challenge-not-your-entry = 初回のみ有効（今回は対象外）
challenge-beat-target = 目標の{ $target }を超えました。
challenge-equalled-target = 目標の{ $target }と同点です。
challenge-missed-target = 目標の{ $target }には届きませんでした。
challenge-beat-their-loss = 相手は未クリアなので、目標を超えました。

challenge-results = チャレンジの結果
challenge-sending = 結果を探して送信中…
challenge-play-first = プレイすると結果が表示されます。
challenge-play = このディールをプレイ
challenge-resume = ゲームを再開
challenge-ready = チャレンジができました
challenge-rematch-ready = 再戦の準備ができました
challenge-they-are-told = 相手には次回のアクセス時にお知らせします。リンクを送ることもできます。
challenge-you-won = あなたの勝ちです
challenge-you-lost = あなたの負けです
challenge-drawn = 引き分けです
challenge-place = { $of }人中{ $place }位です
challenge-unranked = 結果は順位なしで掲載されます
challenge-open-until = { $game }。受付期限：[]
challenge-closed = { $game }。受付は終了しました。
challenge-pass-it-on = 友達やグループに送りましょう。結果はここに表示されます。
challenge-honour = 各プレイヤーの初回のみ有効です。サーバーがすべての手を検証しますが、あとは皆さんのフェアプレイにお任せします。
challenge-give-your-name = 誰の結果かわかるように、名前を入力してください。
challenge-save-name = 名前を保存
challenge-change-name = 名前を変更
challenge-sign-up-to-keep = チャレンジはこのブラウザにひも付いています。[新規登録]すると、どの端末でも見られます。
challenge-a-guest = ゲスト
challenge-guest = []（ゲスト）
challenge-result = 結果
challenge-score = スコア
challenge-moves = 手数
challenge-undos = 戻し
challenge-time = 時間
challenge-help = 補助
challenge-tally = 通算
challenge-game = ゲーム
challenge-won = クリア
challenge-not-won = 未クリア
challenge-cleared = 全セット完成
challenge-ended = 得点のみ
challenge-playing = プレイ中
challenge-unaided = なし
challenge-coached = コーチ
challenge-assisted = アシスト
challenge-untimed = 時間無制限
challenge-retried = 再挑戦
challenge-leading =
    { $won }勝{ $lost }敗{ $drawn ->
        [0] { "" }
       *[other] { $drawn }分
    }で勝ち越し
challenge-trailing =
    { $won }勝{ $lost }敗{ $drawn ->
        [0] { "" }
       *[other] { $drawn }分
    }で負け越し
challenge-level =
    { $won }勝{ $lost }敗{ $drawn ->
        [0] { "" }
       *[other] { $drawn }分
    }で互角
challenge-step-through = 手順を見る
challenge-ask-to-freeze = 結果を確定しますか？
challenge-freezing-is-final = 相手の手を見たあとは、続けてプレイしても結果は良くなりません。
challenge-show-their-moves = 相手の手を見る
challenge-back-to-results = 結果に戻る
challenge-rematch = 別のディールで再戦
challenge-play-rematch = 再戦する
challenge-see-rematch = 再戦を見る
challenge-rematch-sent = []さんが再戦をプレイし、あなたを待っています。

challenge-new-entry = { $name }さんのチャレンジ結果があります
challenge-new-rematch = { $name }さんが再戦を希望しています。
challenge-listed = { $game } · 結果{ $entries }件 · []
challenge-unfinished = { $game } · 未完了
challenge-from = { $name }さんからのチャレンジ
challenge-to-play = 未プレイのチャレンジ
challenge-yours = あなたのチャレンジ
challenge-with-one = []さんとのチャレンジ
challenge-with = []さんほか{ $others }人とのチャレンジ

## Every page

site-site-name = スパイダーソリティア
site-short-name = スパイダー
site-title = { $heading } · スパイダーソリティア
site-description = クラシックとタイム制のスパイダーソリティアを、ブラウザで無料プレイ。登録は不要です。
site-brand = スパイダー
site-not-loaded = このページの一部を読み込めませんでした。接続を確認して、再読み込みしてください。
site-navigation = サイト
site-puzzles = パズル
site-learn = 入門
site-daily = デイリー
site-compete = 対戦
site-statistics = 成績
site-rules = ルール
site-account = アカウント
site-sign-in = ログイン

site-no-such-page = ページがありません
site-nothing-here = このアドレスには何もありません。
site-failed = 処理できませんでした
site-back-to-compete = 「対戦」に戻る
site-todays-deals = 今日のディール
site-play-new-deal = 新しいディールをプレイ

site-copy-link = リンクをコピー
site-copied = コピーしました。
site-copy-it-yourself = このブラウザでは自動でコピーできません。選択してコピーしてください。

site-offline = オフラインです
site-needs-server = このページにはサーバーへの接続が必要です。2種類のゲーム、ソルバー、ルール、成績はオフラインでも使えます。
site-play = プレイ

site-place = 順位
site-player = 名前
site-face-down = 裏向き{ $face_down }枚
site-headway = { $sequences }セット、裏向き{ $face_down }枚
site-more-rows = 次の{ $rows }件
site-former-member = 退会済みユーザー
site-viewer = []（あなた）

## Dates

date-month = { $year }年{ $month }
date-month-name = { $number }月
date-short-month-name = { $number }月

date-day = { $year }年{ $month }{ $day }日

date-moment = { $year }年{ $month }{ $day }日 { $time } UTC

date-weekday =
    { $number ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[other] 日
    }

## The daily deal

daily-title = { $day }のデイリー
daily-description = スート数ごとに1つ、全員共通でクリア可能なスパイダーソリティアのディールです。
daily-about-deals = 全員共通のディールで、どれも必ずクリアできます。お住まいの地域の午前0時に更新されます。
daily-play-suits = { $suits }でプレイ
daily-earlier-month = 前の月
daily-later-month = 次の月
daily-no-such-day = リンクの日付が正しくありません
daily-how-to-write-a-day = 日付は2026-12-25のように、年、月、日の順で書きます。

daily-puzzles = 今日のパズル3問
daily-about-puzzles = 5分で遊べます。パズルの全問正解でも、連続記録が続きます。
daily-past-puzzles = この日のパズル3問
daily-coach-wins = コーチの勝率は{ $percent }%
daily-not-kept = この日のディールには接続が必要です。
daily-offline = ランキングには接続が必要です。メンバーのゲームは、つながり次第送信されます。

daily-leaderboards = ランキング
daily-about-ranking = メンバーの初回プレイが対象です（コーチ付きとアシスト付きを除く）。サーバーがすべての手を検証しますが、番号付きのディールは誰でもソルバーにかけられるため、あとは皆さんのフェアプレイにお任せします。
daily-sign-up-to-rank = [新規登録]するとランキングに載ります。
daily-leaderboard = ランキング（{ $suits }）
daily-result = 結果
daily-score = スコア
daily-time = 時間
daily-won = クリア
daily-not-won = 未クリア
daily-playing = プレイ中
daily-won-coached = クリア（コーチ）
daily-not-won-coached = 未クリア（コーチ）
daily-won-assisted = クリア（アシスト）
daily-not-won-assisted = 未クリア（アシスト）
daily-nobody-played = まだ誰もプレイしていません。

## A player's record at the daily deals

record-your-record = あなたの記録
record-daily-streak = 連続記録：{ $days }日
record-streaks = 連続記録：{ $current }日（最高{ $best }日）
record-nothing-played = この日のディールはまだプレイしていません。
record-shared =
    スパイダー デイリー { $date }
    { $results }
    { $link }
record-shared-with-streak =
    スパイダー デイリー { $date }
    { $results }
    連続記録：{ $streak }日
    { $link }
record-share = 結果を共有
record-deal-won = ★ クリア
record-deal-begun = 途中
record-puzzles-solved = ◆ 全問正解。連続記録が続きます。
record-day-won = 、クリア
record-day-puzzled = 、パズル全問正解
record-legend = ★ ディールをクリア · ◆ パズル全問正解
record-month = { $month }：{ $all }日中{ $marked }日
record-how-to-earn-a-trophy = すべての日に印がつくと銀、すべての日をクリアすると金のトロフィーです。過去のディールも対象です。
record-gold-trophy = 金（{ $month }）
record-silver-trophy = 銀（{ $month }）
record-puzzles = パズル：◆ 全問正解
record-won =
    { $suits }：★ { $moves }手でクリア{ $attempts ->
        [1] { "" }
       *[other] 、挑戦{ $attempts }回
    }{ $help ->
        [assisted] 、アシスト付き
        [coached] 、コーチ付き
       *[other] { "" }
    }
record-not-won =
    { $suits }：未クリア{ $attempts ->
        [1] { "" }
       *[other] 、挑戦{ $attempts }回
    }{ $help ->
        [assisted] 、アシスト付き
        [coached] 、コーチ付き
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = 成績はこのブラウザに保存されています。[新規登録]すると、どの端末でも見られます。
stats-needs-scripts = 成績の表示にはJavaScriptが必要です。
stats-nothing-played = 勝率や連勝、ベスト記録がここに表示されます。
stats-play-first-game = ゲームで遊ぶ
stats-unplayed = 未プレイのゲーム

stats-counting-all = 全期間を集計中
stats-counting-since = { $day }から集計中
stats-fresh-start = 成績のリセット
stats-about-fresh-start = リセットすると、数値とグラフがゼロに戻ります。ゲームは削除されずに履歴に残り、いつでも全期間の集計に戻せます。
stats-start-afresh = リセット
stats-started-afresh = { $day }にリセットしました。
stats-count-everything = 全期間の集計に戻す

stats-played = プレイ数
stats-wins = 勝利数
stats-won = クリア
stats-win-rate = 勝率
stats-best-score = ベストスコア
stats-average-score = 平均スコア
stats-against-par = 基準点との平均差
stats-par = 基準点{ $par }
stats-refereed = 審判付きゲーム・{ $suits }
stats-fewest-moves = 最少手数
stats-fastest-win = 最速クリア
stats-current-streak = 現在の連勝
stats-best-streak = 最多連勝
stats-wins-without-undo = 戻さずに勝利
stats-in-progress = 進行中
stats-assisted-wins = アシスト勝利
stats-coach-win-rate = 同じ難度でのコーチの勝率
stats-progress = 上達
stats-progress-in = 上達：{ $game }
stats-reviewing = ゲームを振り返っています…
stats-chance-lost = ミスで失った勝算
stats-chance-lost-in-each = ゲームごとに、大小のミスで失った勝算の割合。低いほど上達しています。
stats-sequences-finished = 完成したセット（合計）
stats-commonest-mistake = いちばん多いミス
stats-from-to = { $before } → { $latest }
stats-over-games = 助けなしの{ $games }ゲームより。
stats-compared = その前の{ $games }ゲーム → 直近の{ $games }ゲーム（助けなし）。
stats-of = { $some }/{ $all }

stats-results-over-time = 成績の推移
stats-show = 表示
stats-all-games = すべて
stats-nothing-to-chart = ゲームを終えると、ここに表示されます。
stats-trend-so-far = これまでの勝率は{ $latest }%です。
stats-trend-lately = 直近{ $games }ゲームの勝率は{ $latest }%です。
stats-trend-range = { $low }%〜{ $high }%の間で推移しています。
stats-as-list = リストで見る
stats-after = { $games }ゲーム終了時（{ $day }）
stats-scores = スコア
stats-chart = { $from }から{ $to }までの{ $games }ゲームで{ $won }勝。棒1本が{ $games_per_bar }ゲーム分で、高さはスコア（最大{ $top }）、塗りつぶしは勝ちを表します。

stats-history = 履歴
stats-no-games = まだゲームがありません。
stats-range = { $all }件中{ $first }〜{ $last }件
stats-newest = 最新
stats-newer = 前へ
stats-older = 次へ
stats-oldest = 最古

stats-ended = 終了
stats-left = 中断
stats-given-up = ギブアップ
stats-being-played = プレイ中
stats-unrated-match = レートなしマッチ
stats-rated-match = レートマッチ
stats-tournament = 大会
stats-game = { $game }、ディール{ $seed }
stats-score = { $score }点
stats-moves = { $moves }手
stats-pasted = 練習
stats-daily = デイリー
stats-assisted = アシスト付き
stats-coached = コーチ付き
stats-no-undo = 戻しなし
stats-untimed = 時間無制限
stats-loss-until-won = 中断あり（アシストなしでクリアするまで負け）
stats-resume = 再開
stats-deal-again = もう一度
stats-review = 振り返り
stats-result = 結果

stats-keeping = ゲームの保存
stats-storage-lasts = ブラウザのデータを消去しない限り、ゲームは保存されます。
stats-storage-may-be-cleared = 空き容量が少なくなると、このブラウザーはゲームを消去することがあります。
stats-about-transfer = 「書き出す」は、ゲームと設定をファイルに保存します。「読み込む」は、そのファイルの内容を今のデータに追加します。別のブラウザでも使えます。
stats-export = 書き出す
stats-import = 読み込む

stats-category-no-undo = { $game }（戻しなし）

## Exporting and importing games

transfer-exported = { $games }件のゲームを書き出しました。
transfer-exporting = エクスポート中…
transfer-may-lack-some = アカウントに接続できません。アカウントにはほかにもあるかもしれません。
transfer-cannot-export = 今は読み取れないゲームがあるため、書き出しませんでした。もう一度お試しください。
transfer-account-unreachable = ゲームはアカウントにありますが、今は接続できません。
transfer-importing = 読み込み中…
transfer-imported-without-games = インポートしました。このファイルにゲームは含まれていません。
transfer-cannot-store = ストレージが使えないか満杯のため、インポートを中止しました。
transfer-waiting-for-storage = ストレージが使えないか満杯です。空きができるとインポートを続けます。
transfer-interrupted = インポートは始まる前に中断されました。もう一度ファイルを選んでください。
transfer-imported = { $games }件のゲームを読み込みました。
transfer-known = { $games }件はすでにありました。
transfer-unreadable = ファイル内の{ $games }件のゲームは読み取れません。
transfer-not-an-export = スパイダーから書き出したファイルではありません。「書き出す」で保存した.jsonファイルを選んでください。
transfer-cut-short = ファイルが途中で切れているため、読み込みませんでした。もう一度書き出してください。
transfer-from-later-release = 新しいバージョンのスパイダーのファイルです。ページを再読み込みして、もう一度お試しください。
transfer-too-large = 読み込めるファイルは{ $most_megabytes }MBまでです。
transfer-file-unreadable = ファイルを開けませんでした。

## Solving a game from another app

solving-title = どんなゲームも解く
solving-about = ほかのアプリで行き詰まったら、カードを入力して手順どおりに進めましょう。
solving-needs-scripts = ソルバーはブラウザ上で動くため、JavaScriptとWebAssemblyが必要です。
solving-table = 盤面
solving-stock = 山札（次の配札から順に）
solving-keypad = 次の操作
solving-keys = キーボードでは、カードをKSや10Hのように入力します。#で裏向きのカード、ピリオドで連番の続きを追加します。Enterで進み、Backspaceで戻り、矢印キーで場所を選びます。
solving-setup = 別のゲームを入力
solving-new-deal = 新しいディール
solving-under-way = 途中のゲーム
solving-bring-back = 前回のゲームを復元
solving-deals-left = 残り配札
solving-paste = 盤面や棋譜を貼り付け
solving-about-pasting = 1列を1行に、奥のカードから「1: ## -4D KS 9H..7H」のように書きます。続けて山札を書くか、「stock: 3」とします。
solving-pasting-is-help = 番号付きのディールを貼り付けると、その後のそのディールのプレイはアシスト付きになります。
solving-paste-again-for-help = このディールの途中のゲームはアシスト付きになり、ランキングの対象外になります。続けるにはもう一度押してください。
solving-open-pasted = 開く

solving-place = { $place }：{ $card }
solving-place-unknown = { $place }：不明
solving-add-to = { $column }列目に追加
solving-empty-column = { $column }列目：空き
solving-suit = { $suit }
solving-face-down = 裏向き
solving-next-column = 次の列
solving-start = 開始
solving-moves-dropped = これまでの手順はこのカードと合わないため、この盤面から続けます。
solving-why-restart = 次は、これまでに見たカードを使って考えます。
solving-why-undo-to-uncover = このままでは負けそうです。戻った所からなら別のカードをめくれます。
solving-why-undo-to-win = ここからの勝ち筋は見つかりませんでしたが、戻った所からならあります。
solving-change-card = このカードを直す
solving-is-this-it = この盤面で合っていますか？合っていれば「開始」を押してください。
solving-rank-first = 先に数字を選んでください。
solving-wrong-count = 枚数が合いません。残り配札は本当に{ $deals }回ですか？それなら合計が{ $cards }枚なので、カードに過不足があります。
solving-how-many-face-down = { $column }列目：裏向きは何枚？
solving-how-many-deals = 配札はあと何回残っていますか？
solving-so-many-face-down = 裏向き：{ $count }枚
solving-remove = カードを取り除く
solving-insert = 挿入

solving-how-many-suits = スートはいくつですか？
solving-which-card = { $place }：どのカードですか？
solving-which-next = { $column }列目：奥から順に、次のカード
solving-which-suit = どのスートの{ $rank }ですか？
solving-which-is-finished = 完成したセットはどのスートですか？
solving-which-are-finished = 完成したスートはどれですか？あと{ $left }セットです。
solving-can-start = これで開始できます。裏向きのカードの入力は任意です。
solving-all-entered = すべてのカードを入力しました。
solving-used-up = そのカードはもう残っていません。これで正しければ、前の入力に誤りがあります。

solving-turned-up = { $column }列目でめくれたカードは？
solving-thinking = 考え中…
solving-step = { $action }
solving-why = { $why }。
solving-chance = 勝算は{ $percent }%。
solving-unknown = 不明なカードは{ $cards }枚。
solving-uncover-column = 次に調べる場所：{ $column }列目。
solving-uncover-stock = 次に調べる場所：山札。
solving-moves-to-win = 全カードが判明しました。クリアまで{ $moves }手です。
solving-undo-some = { $moves }手戻す
solving-undo-all = { $moves }手戻して、入力した盤面にする
solving-move-where = 移動先の列をタップしてください。
solving-won = これでクリアです。
solving-lost = この盤面はクリアできません。アプリで何手か戻して、その盤面を入力してください。
solving-no-way-found = 進め方は見つかりませんでしたが、ある可能性は残ります。自分で動かすか、前の盤面で試してください。
solving-unavailable = ソルバーを読み込めません。接続を確認してください。
solving-done = 完了
solving-back = 戻る
solving-wrong-card = カードを訂正
solving-try-again = 再試行
solving-deal-instead = 配った
solving-restart = 最初から
solving-uncover = 先にカードを調べる
solving-edit-cards = カードを編集
solving-about-own-moves = 別の手を選んだときは、そのカード、移動先の順にタップしてください。

solving-place-face-up = { $column }列目の表向き
solving-place-in-column = { $column }列目の{ $card }枚目
solving-place-in-stock = 配札{ $deal }回目の{ $card }枚目

## Reading a record

reading-too-large = 棋譜が上限の1MiBを超えています
reading-too-many-actions = 棋譜の操作回数が上限の10万回を超えています
reading-no-deal = 棋譜には「seed: 123」のような行、配置（layout）、盤面の10列のいずれかが必要です
reading-illegal = { $number }手目（{ $action }）：{ $refusal }
reading-unknown-cards = 盤面に不明なカードが{ $cards }枚あります。「ほかのアプリのゲームを解く」なら、このまま進められます
reading-line = { $line }行目：{ $cause }
reading-other = 棋譜を読み取れません

reading-no-key = { $text }ではなく、「seed: 123」のような行が必要です
reading-unknown-key = キー{ $key }は使えません。使えるのはmode、suits、seed、layout、moves、seconds_leftです
reading-unknown-table-key = キー{ $key }は使えません。盤面で使えるのはsuits、stock、done、movesです
reading-repeated-key = キー{ $key }が重複しています
reading-bad-move = { $number }手目（{ $text }）を読み取れません。手は3-7、10-2x3、u、r、d、d1のように書き、番号は1から数えます
reading-seconds = seconds_leftは整数にしてください
reading-not-classic = 盤面の形式で書けるのはクラシックだけです
reading-seed-and-layout = ディールにはseedかlayoutのどちらか一方だけが必要です
reading-card-count = 配置のカードは{ $found }枚ですが、このゲームでは{ $expected }枚です
reading-wrong-cards = 配置に{ $card }が{ $found }枚ありますが、このゲームとスート数では{ $expected }枚です
reading-other-suits = { $cause }。このカードなら「suits: { $suits }」の行を追加してください
reading-other-game = { $cause }。このカードなら「mode: { $mode }」と「suits: { $suits }」の行を追加してください
reading-by-columns = 1列を1行に書いているようですが、配置は配る順に書きます。盤面として読み込むには「layout:」を消し、裏向きの各カードの前に「-」を付けてください
reading-timed-by-columns = 1列を1行に書いているようですが、配置は配る順に書きます。横の段ごとに書いてください
reading-bad-layout-card = { $text }はカードではありません。カードはKS、TH、10H、2Cのように書きます
reading-bad-table-card = { $text }はカードではありません。カードはKS、10h、2♣のように書き、裏向きなら前に「-」を付け、不明なら「##」とします
reading-bad-run = { $text }はカードではありません。連番は9H..7Hのように、同じスートで大きい順に書きます
reading-too-jumbled = { $column }列目には、配っただけではありえない数の順不同のカードがあります。裏向きのカードには前に-を付けてください
reading-read-as-deal = 各列の最後のカードだけが表向きの、新しい配札として読み取りました
reading-perhaps-no-stock = { $cause }。山札が残っているなら「stock: 3」のような行を加えてください
reading-no-deal-in-link = このリンクには配札の指定がありません。配札のリンクには「seed=」が入っています
reading-broken-link = このリンクは2行に分かれています。1行につなげてください
reading-where-is-the-stock = 最後の列の終わりがわかりません。山札の前に「stock:」と書いてください
reading-grid-hole = 表の{ $column }列目で、このカードの上に空のセルがあります
reading-grid-out-of-line = これらのカードが表の10列にそろっていません
reading-grid-or-lines = 1行が1列とも、表形式とも読めます。各行に「1:」などのラベルを付けるか、表の上に1から10の番号を書いてください
reading-no-cards = 場にカードがありません
reading-ten-or-ace = Tは10ともロシア語のエースとも読めます。10は10、エースはAと書いてください
reading-no-suit = { $text }にスートがありません。1スートのゲームなら「suits: 1」の行を加えてください
reading-bad-done = doneには「done: S H」のように、完成したセットごとにスートを書きます
reading-bare-deck = カード一式のようです。配る順なら前に「layout:」を付け、そうでなければ「1:」のようなラベルを付けて1列を1行に書いてください
reading-far-too-many-cards = 盤面のカードが1ゲーム分の104枚を大きく超えています
reading-missing-column = ここには{ $column }列目が必要です。空き列には「3:」のようなラベルを付けてください
reading-column-count = 盤面は10列ですが、これは{ $columns }列です。空き列には「3:」のようなラベルを付けてください
reading-column-or-deal = 10列目か配札かを判別できません。空き列には「3:」のようなラベルが必要です。「10:」を付ければ10列目になります
reading-last-face-down = 列の最後のカードは表向きで、何のカードかを書く必要があります。1列を1行に、奥のカードから書いてください
reading-face-down-on-face-up = 表向きのカードの上に裏向きのカードは置けません
reading-stock-forms = 山札は、10枚ずつ5行まで、5枚までを10行、または「stock: 3」のような未公開の配札の回数で書きます
reading-stock-line = 山札のこの行は{ $cards }枚です。{ $forms }
reading-stock-line-or-column = 山札のこの行は{ $cards }枚です。{ $forms }。また、空き列には「3:」のようなラベルが必要です
reading-add-suits = { $cause }。「suits: 4」のような行を追加してください
reading-add-done = { $cause }。「done: { $example }」のように、セットごとのスートを書いた行を追加してください
reading-no-stock = { $cause }。その場合は「stock: { $deals }」の行を追加してください
reading-no-hidden-cards = { $cause }。裏向きのカード1枚ごとに「##」が必要です
reading-traced =
    { $cause }。{ $card }は{ $count ->
        [1] { $lines }行目
       *[other] { $lines }の各行
    }にあります

reading-table-stock = 山札は配札1回につき10枚で、最大5回分です
reading-table-too-many-face-down = { $column }列目の裏向きのカードが5枚を超えています。そのように配られることはありません
reading-table-unknown-face-up = { $column }列目で、表向きのカードの上に不明なカードがあります
reading-table-buried-sequence = { $column }列目で、場から消えているはずの完成したセットが、ほかのカードの下にあります
reading-table-suits = スート数か完成したセットが正しくありません。スート数は1、2、4のいずれかで、セットは全部で8つです
reading-table-pack = カードの数が合いません（{ $faults }）
reading-table-pack-with-other-stock = カードの数が合いません（{ $faults }）。残り配札が{ $deals }回なら合います
reading-table-count = { $expected }枚のはずが{ $found }枚
reading-table-missing = 不足：{ $cards }
reading-table-extra = 余分：{ $cards }
reading-table-faults = { $first }、{ $rest }
reading-table-suits-open = 判明しているカードだけでは、スート数がわかりません
reading-table-done-open = 判明しているカードだけでは、どのスートが完成したかわかりません

## Matches, tournaments and chips

compete-compete = 対戦
compete-about-competing = タイム制スパイダーの対人戦です。お金は賭けず、ボットもいません。[練習]は自由にできます。
compete-clock-is-running = タイマー進行中：ゲームに戻る
compete-back-to-game = ゲームに戻る
compete-refereed-game = 審判付きゲーム
compete-score = スコア

compete-about-matches = 同じディールを10分ずつ、レートをかけて。あなたは今、相手は後でプレイします。
compete-play-a-match = マッチをする
compete-enter-a-tournament = 大会に参加する
compete-todays-tournament = 今日の大会
compete-sign-in-to-play = ログインしてプレイ
compete-own-challenges = あなたのチャレンジ
compete-par = 基準点：{ $par }。コーチが1手{ $seconds }秒でプレイした場合の、ボーナス込みの得点です。
compete-this-week = 今週のベストスコア
compete-last-week = 先週のベストスコア
compete-about-weeks = []までの、レート戦とデイリー大会の記録です。自分の記録はすぐに、ほかの人の記録は確定後に表示されます。
compete-best = ベスト
compete-next-best = 次点
compete-empty-week = 記録はありません。1マッチで掲載されます。
compete-waiting-to-play = 対戦相手を募集中
compete-own-matches = あなたのマッチ
compete-rated-terms = { $suits }、レートあり
compete-unrated-terms = { $suits }、レートなし
compete-has-invited-you = []さんから対戦の招待です
compete-accept = 受ける
compete-decline = 断る
compete-join = 参加
compete-invite = メンバーを指名してマッチ
compete-about-inviting = あなたは今から10分プレイします。相手は1週間以内に同じディールをプレイします。
compete-their-name = 相手のユーザー名
compete-kind = マッチの種類
compete-rated = レートあり
compete-unrated = レートなし
compete-play-and-invite = プレイして招待する
compete-play-suits = { $suits }でプレイ
compete-match-against = [{ $status }] · 相手：[]
compete-match-in-brief = { $terms } · []
compete-about-rated-match = { $suits }のレートマッチ。開始：[]
compete-about-unrated-match = { $suits }のレートなしマッチ。開始：[]
compete-hidden-score = まだ非公開
compete-while-unmatched = 1週間以内に、レートの近い次のプレイヤーがこのディールをプレイします。このページは自動で更新されます。
compete-while-invited = []さんのプレイ期限は1週間です。このページは自動で更新されます。
compete-while-opponent-plays = 相手が終えると、このページは自動で更新されます。
compete-rematch = 再戦
compete-accept-rematch = 再戦を受ける
compete-play-another = 次のマッチへ

compete-ladder = ランキング（{ $suits }）
compete-about-ratings = 「?」は、まだ安定していないレートを表します。
compete-rating = レート
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after }（{ $change }）
compete-rating-chart = マッチごとのレートの推移：現在{ $latest }、最低{ $low }、最高{ $high }。
compete-matches = 対戦数
compete-empty-ladder = 決着したマッチはまだありません。

compete-replay = リプレイ
compete-replay-side-by-side = 並べてリプレイ
compete-forward = 次へ
compete-replay-standing = { " " }· { $score }/{ $result }点 · { $step }/{ $steps }手目
compete-review-with-coach = コーチと振り返る
compete-practise = このディールを練習
compete-how-to-practise = ゲーム画面で「メニュー」から「棋譜をコピー・開く」を選びます。これを貼り付けて開き、「最初からプレイ」を選んでください。

compete-about-tournaments = 全員が同じディールに1回ずつ。参加費は無料のチップで、上位者が分け合います。
compete-own-tournaments = あなたの大会
compete-closed-tournaments = 最近終了した大会
compete-free-terms = { $suits }、制限時間{ $limit }、参加無料、参加者{ $entrants }人。
compete-terms = { $suits }、制限時間{ $limit }、参加費{ $fee }チップ、参加者{ $entrants }人。
compete-entries-close = 受付期限：[]。
compete-entries-closed = 受付は終了し、残りのゲームが進行中です。
compete-settled = 結果が確定しました。
compete-refunded = 参加者が2人未満のまま終了したため、参加費は返却されました。
compete-prizes = 報酬は1位から順に{ $prizes }チップです。同点の場合は等分します。
compete-prize-split = 参加費はすべて分配されます。参加者が2人なら勝者に全額、3〜5人なら70%と30%、6人以上なら50%、30%、20%です。1人だけなら返却されます。
compete-prizes-if-you-enter = あなたの後に参加者がいなければ、報酬は{ $prizes }チップです。
compete-before-entering-free = 挑戦は1回だけです。参加から1分以内にタイマーが動き出します。
compete-before-entering = 所持チップは{ $balance }枚です。挑戦は1回だけで、参加から1分以内にタイマーが動き出します。
compete-finish-other-game-first = タイマー進行中の別のゲームに戻る
compete-edit = 編集
compete-edit-tournament = 大会を編集
compete-cancel = 大会を中止
compete-ask-to-cancel = 本当に中止しますか？リンクは使えなくなります。
compete-yes-cancel = 中止する
compete-save-changes = 変更を保存
compete-hosted-by = 主催は[]さんです。
compete-unlisted = リンクを知っている人だけに公開されています。
compete-enter-free = 参加
compete-enter = { $fee }チップで参加
compete-sign-in-to-enter = ログインして参加
compete-already-played = すでに挑戦済みです。
compete-too-late = 受付は終了しました。
compete-full = 満員です。
compete-too-few-chips = 参加には{ $fee }チップ必要ですが、所持チップは{ $balance }枚です。チップは毎日もらえます。
compete-standings = 順位表
compete-hidden-until-played = 自分のゲームを終えるか、大会が終了すると表示されます。
compete-nobody-entered = 参加者はいませんでした。
compete-still-playing = プレイ中
compete-prize = 報酬
compete-game = ゲーム

compete-host = 大会を開く
compete-name = 大会名
compete-suits = スート数
compete-time-limit = 制限時間
compete-in-minutes = { $minutes }分
compete-presets = 初期設定は、1スート、{ $minutes }分、参加費{ $fee }チップ、全員に公開、受付{ $hours }時間です。
compete-more-choices = 詳細設定
compete-closes-in = 受付終了まで
compete-unit = 単位
compete-minutes = 分
compete-hours = 時間
compete-days = 日
compete-fee = 参加費（チップ）
compete-fee-hint = 最大{ $most }枚。参加費はすべて報酬として分配されます。
compete-who-can-find-it = 公開範囲
compete-everyone = 全員
compete-people-with-link = リンクを知っている人
compete-create = 大会を作成

compete-chips = { $chips }チップ
compete-balance = 所持チップ：{ $chips }枚
compete-about-chips = 最初に{ $grant }枚、翌日以降は「対戦」を開いた日ごとに{ $top_up }枚もらえます。チップは購入も換金もできず、順位にも影響しません。
compete-tournament-transfer = { $transfer }：[]
compete-daily-tournament = { $day }のデイリー大会

compete-status-playing = あなたがプレイ中
compete-status-unmatched = 対戦相手を待っています
compete-status-opponent-playing = 相手がプレイ中
compete-status-won = あなたの勝ち
compete-status-lost = あなたの負け
compete-status-drawn = 引き分け
compete-status-void = 不成立：相手なし
compete-status-not-accepted = 不成立：承諾なし

compete-transfer-grant = 初回特典
compete-transfer-top-up = 毎日の補充
compete-transfer-fee = 参加費
compete-transfer-prize = 報酬
compete-transfer-refund = 返却
news-news = 通知
news-nothing = まだありません。対戦の結果や招待がここに届きます。
news-unread = 新着
news-clock-is-running = 審判付きゲームの時計が進んでいます。
news-match-won = { $name }さんとのマッチに勝ちました
news-match-lost = { $name }さんとのマッチに負けました
news-match-drawn = { $name }さんとのマッチは引き分けでした
news-match-void = マッチの相手が現れませんでした
news-placed = { $entrants }人中{ $place }位
news-placed-with-prize = { $entrants }人中{ $place }位、賞は{ $prize }チップ
news-refunded = ほかに参加者がなく、参加費は返却されました
news-called-off = 中止となり、参加費は返却されました

## Accounts

account-username = ユーザー名
account-password = パスワード
account-new-password = 新しいパスワード
account-password-hint = { $shortest }文字以上にしてください。
account-recovery-code = 復旧コード

account-sign-up = 新規登録
account-why-sign-up = アカウントがあれば、ゲーム、成績、ベストスコアをどの端末でも使えます。ゲストでのプレイもすべて引き継がれます。メールアドレスは不要です。
account-already-member = 登録済みの方は[ログイン]
account-sign-in = ログイン
account-new-here = 初めての方は[新規登録]へ。[ゲストでプレイ]もできます。
account-locked-out = ログインできないときは[復旧コードを使う]
account-cookies-blocked = ログインの維持に必要なCookieが、このブラウザに保存されませんでした。このサイトのCookieを許可して、もう一度お試しください。
account-session-ended = セッションが切れたため、ゲストになっています。[再ログイン]
account-leftovers = このブラウザには、セッションが切れたアカウントのゲームが残っています。
account-remove-leftovers = 削除する
account-confirm-removal = そのアカウントの未同期のプレイ内容は失われます。ゲームを削除しますか？
account-reset-password = パスワード再設定
account-about-reset = コードは登録時に表示されたものです。使用すると、ほかの端末はログアウトされます。
account-ask-for-code = コードがない場合は、サイトの管理者が新しいコードを発行できます。

account-welcome = ようこそ
account-password-was-reset = パスワードを変更しました
account-code-was-replaced = 古いコードは無効になりました
account-you-are-signed-in-as = []としてログインしています。
account-your-code = あなたの復旧コード
account-keep-code-safe = 安全な場所に保管してください。パスワードを忘れたときの再設定に使います。あとから確認することはできません。
account-copy-code = コピー
account-download-code = ダウンロード
account-print-code = 印刷
account-continue = 続ける
account-name-was-removed = 運営者があなたの名前を削除しました。別の名前を選び、今後はその名前でログインしてください。
account-already-done = すでに完了しています
account-code-not-shown-again = 何も変更されていません。復旧コードは再表示できません。最新のコードが手元にない場合は、[アカウント]で再発行してください。

account-account = アカウント
account-signed-in-as = []としてログイン中
account-sign-out = ログアウト
account-confirm-sign-out = 未同期のプレイ内容があり、ログアウトするとこのブラウザから削除されます。ログアウトしますか？
account-signed-out-offline = ログアウトしました。このブラウザにあなたのゲームは残っていません。
account-current-password = 現在のパスワード
account-change-password = パスワードを変更
account-password-was-changed = パスワードを変更し、ほかの端末をログアウトしました。
account-why-replace-code = なくしたり、人に見られたりした場合は、再発行してください。
account-confirm-password = パスワードの確認
account-replace-code = 復旧コードを再発行

account-devices = 端末
account-this-device = この端末
account-last-seen = 最終アクセス：[]
account-disconnect = 接続解除
account-disconnect-device = { $device }の接続を解除
account-disconnect-others = ほかをすべて解除
account-device-was-signed-out = その端末をログアウトしました。

account-export = 書き出し
account-about-export = お預かりしているあなたの全データを、すべてのゲームとともに1つのJSONファイルにします。
account-export-everything = すべて書き出す
account-confirm-export = 未同期のプレイ内容があり、その分はファイルに含まれません。このまま書き出しますか？
account-not-exported = 書き出せませんでした
account-sign-in-to-export = セッションが切れました。[ログイン]して、もう一度書き出してください。
account-deletion = アカウントの削除
account-about-deletion = ゲーム、成績、設定を、サーバーとこのブラウザから完全に削除します。ログイン中の各端末のデータは、次にこのサイトを開いたときに削除されます。
account-your-password = パスワード
account-delete-account = アカウントを削除
account-account-was-deleted = アカウントを削除しました
account-after-deletion = アカウントのゲーム、成績、設定を、サーバーとこのブラウザから削除しました。
account-play-as-guest = ゲストでプレイ
account-browser-on-system = { $system }の{ $browser }
account-unknown-browser-on-system = { $system }の不明なブラウザ
account-unknown-browser = 不明なブラウザ

## The table's dialogs

menus-can-you-win = スパイダーソリティアのこのディール、クリアできますか？（{ $game }）
menus-no-such-deal = リンクのディールが正しくありません
menus-needs-scripts = プレイにはJavaScriptとWebAssemblyが必要です。
menus-browser-too-old = このブラウザではプレイできません。WebAssemblyが有効なSafari 16.4、Chrome 111、Firefox 121以降が必要です。
menus-not-loaded = ゲームを読み込めません。接続を確認して、ページを再読み込みしてください。
menus-table-help = 矢印キーでカードを選び、Enterで動かします。ShiftとEnterでカードを持ちます。はてなキーでキー操作の一覧を開きます。

menus-pages = ページ
menus-settings = 設定
menus-close = 閉じる
menus-share = 共有
menus-copy-or-open-record = 棋譜をコピー・開く
menus-back-to-last-game = 途中のゲームに戻る
menus-start-untimed = 時間無制限で最初から
menus-fullscreen = 全画面
menus-more = その他
menus-keys = キー操作
menus-read-column = 列を読み上げる
menus-read-table = 盤面を読み上げる

menus-choose-a-game = ゲームを選ぶ
menus-about-classic = じっくり遊べます。
menus-about-timed = 10分で得点を競います。
menus-simplest = やさしい
menus-harder = 難しい
menus-hardest = 最難関
menus-solve-another = ほかのアプリのゲームを解く

menus-about-solver = 勝ち手や解答を見ると、このディールのクリアはすべてアシスト付きになります。
menus-can-i-win = まだクリアできる？
menus-winning-move = クリアへの一手を見る
menus-take-me-back = クリアできる局面まで戻す
menus-watch-solution = 解答を見る

menus-look = 見た目
menus-motion-and-sound = 動きと音
menus-play = プレイ
menus-coaching = コーチ
menus-about-coaching = 勝算を表示すると、コーチ付きのゲームになります。

menus-records = 棋譜
menus-this-game = このゲーム
menus-copy-record = 棋譜をコピー
menus-paste-record = 棋譜を貼り付け
menus-open-record = 棋譜を開く
menus-language = 言語
menus-automatic = 自動
menus-language-later = 言語は次にページを読み込んだときに切り替わります。

## The names of settings

setting-cards = カードの絵柄
setting-back = カードの裏面
setting-felt = テーブル
setting-theme = テーマ
setting-effects = 視覚効果
setting-speed = カードの速さ
setting-dim = 動かせないカードを暗くする
setting-sound = サウンド
setting-deals = 新しいディール
setting-tap = カードのタップ
setting-double-tap = テーブルのダブルタップで元に戻す
setting-left-handed = 左利き用レイアウト
setting-clock = クラシックで時間を表示
setting-letters = 1文字のショートカット
setting-tips = アドバイスとお知らせ
setting-spare-copy = ゲームの予備をサーバーに保存する
setting-suits = スート数
setting-grade = 難易度
setting-no-undo = 戻しなし・コーチなし
setting-chance = 勝算を表示
setting-unseen = 未公開カードの枚数を表示

## Their values

value-on = オン
value-off = オフ
value-auto = 端末と同じ
value-traditional = 標準
value-large = 大きい
value-four-colour = 4色
value-large-four-colour = 大きめ・4色
value-blue = 青
value-crimson = 赤
value-plum = 紫
value-charcoal = 墨
value-green = 緑
value-ocean = 海
value-wine = ワイン
value-slate = グレー
value-light = ライト
value-dark = ダーク
value-normal = ふつう
value-slow = 遅い
value-fast = 速い
value-winnable = クリア可能のみ
value-random = 完全ランダム
value-moves = 動かす
value-picks = 持つ
value-easy-at-first = 最初は初級
value-any = 指定なし

## The rules page

rules-title = 遊び方
rules-description = クラシックとタイム制のスパイダーソリティアの遊び方。ルール、操作、得点、攻略のコツを紹介します。
rules-goal = カードを同じスートでKからAまで並べ、セットを作ります。完成したセットは場から消え、場を空にすればクリアです。
rules-contents = 目次

rules-name-move = 大きい順に重ねる
rules-name-run = 連番はまとめて動く
rules-name-turn-up = カードをめくる
rules-name-empty-column = 空き列を使う
rules-name-deal = 行き詰まったら配る
rules-name-sequence = セットを完成させる
rules-name-draw-piles = 補充札
rules-name-free-column = フリー列
rules-statement-move = カードは、スートに関係なく、数字が1つ大きいカードに重ねられます。Aの上には何も置けず、Kは空き列にしか置けません。
rules-statement-run = 同じスートで数字が1つずつ下がる並びを「連番」と呼びます。全体でも、途中から下だけでも動かせます。違うスートも順に重ねられますが、まとめては動かせません。
rules-statement-turn-up = 裏向きのカードは、上のカードがなくなるとすぐにめくれます。
rules-statement-empty-column = 空き列には、どのカードや連番も置けます。
rules-statement-deal = 配ると、数字がつながるかどうかに関係なく、各列に1枚ずつカードが置かれます。
rules-statement-sequence = KからAまでの連番を「セット」と呼びます。完成すると自動で場から消えます。
rules-statement-draw-piles = 山札の代わりに、5つの補充札があります。それぞれ1列目に配られるカードが見えていて、好きな順に配れます。空き列があっても配れます。
rules-statement-free-column = 9列目は最初から空いていて、カードは配られません。一度もカードを置かずにクリアすると、ボーナスがもらえます。置いた手を元に戻しても、ボーナスは戻りません。
rules-picture-move = スペードの8をハートの9に重ねます。
rules-picture-run = スペードの9、8、7はまとめて動きます。真ん中がハートの8だと、動くのはスペードの7だけです。
rules-picture-turn-up = スペードの5を6に重ねると、下にあったハートのQがめくれます。
rules-picture-empty-column = スペードのKとQを、ハートの3の上から空き列へ動かします。
rules-picture-deal = 山札から、7の上に2、Qの上にJ、4の上に9が配られます。
rules-picture-sequence = スペード13枚が、KからAまで順に並んでいます。
rules-picture-draw-piles = 5つの補充札に、4、K、8、2、Jが見えています。3つ目を配ると、スペードの8が1列目のスペードの9に重なります。
rules-picture-free-column = ハートの4をフリー列へ動かすと、スペードの9が使えるようになります。
rules-moves-together = 3枚とも動く
rules-moves-alone = 7だけ動く
rules-free = フリー

rules-chapter-moving = 動かし方
rules-chapter-classic = クラシック
rules-chapter-timed = タイム制
rules-chapter-strategy = 攻略のコツ
rules-chapter-controls = 操作
rules-chapter-keys = キー操作

rules-document-classic =
    <section>
      <h3>ゲームの内容</h3>
      <p>104枚のカードと10列を使います。スート数は1、2、4のいずれかで、8セット完成でクリアです。</p>
      <ul>
        <li>山札は5回分です。配るたびに、各列に1枚ずつ置かれます。</li>
        <li>空き列があると配れません。ただし、場のカードが10枚未満なら配れます。</li>
        <li>再読み込みした後でも300手まで元に戻せます。スコアも戻ります。</li>
      </ul>
    </section>
    <section>
      <h3>得点</h3>
      <p>500点から始まります。動かすか配るたびに1点減り（最低0点）、1セット完成ごとに100点増えます。120手でクリアすると1,180点です。ヒントを使っても減点されません。</p>
      <p><a class="button" href="/?mode=classic">クラシックをプレイ</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>ゲームの内容</h3>
      <p>78枚のカードと8列を使います。スート数は1か2で、制限時間は10分です。6セット完成するか、時間切れになるか、「終了」を押すと終わります。</p>
      <ul>
        <li>山札の代わりに補充札があり、フリー列も使えます。どちらも下の図で説明します。</li>
        <li>元に戻せるのは、最後に配った直後か、セットが完成した直後までです。</li>
        <li>「中断」でタイマーが止まり、カードが隠れます。練習では、タブを離れたり再読み込みしたりしても一時停止します。</li>
        <li>時間を気にせず覚えるには、<em>時間無制限で練習</em>を選びます。この場合はベストスコアの対象外です。</li>
      </ul>
    </section>
    <section>
      <h3>得点</h3>
      <table>
        <thead><tr><th scope="col">項目</th><th scope="col">得点</th></tr></thead>
        <tbody>
          <tr><td>裏向きのカード（全30枚）を1枚めくる</td><td>25</td></tr>
          <tr><td>1セット完成</td><td>100</td></tr>
          <tr><td>終了時の残り時間</td><td>残り秒数 × セット数 ÷ 6</td></tr>
          <tr><td>フリー列を使わずにクリア</td><td>100</td></tr>
        </tbody>
      </table>
      <p>20枚めくり、3セット完成させ、残り120秒で終了すると、500 + 300 + 60 = 860点です。動かして減るのは時間だけです。行き詰まったら、待つよりも「終了」を押したほうが高得点になります。</p>
      <p><a class="button" href="/?mode=timed">タイム制をプレイ</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>共通のコツ</h3>
      <p>カードをどんどんめくり、特に一番短い列を掘り進めましょう。空き列は何よりも価値があります。配るとせっかくの並びが埋もれるので、その前に有効な手を使い切りましょう。</p>
    </section>
    <section>
      <h3>1スート</h3>
      <p>順に並んだカードはすべてまとめて動くので、怖いのは置き場所がなくなることです。大きいカードから先に動かすと、小さいカードを続けて重ねられます。カードをめくれる場合を除き、空き列をKで埋めるのは避けましょう。</p>
    </section>
    <section>
      <h3>2スート</h3>
      <p>なるべく同じスートでつなげましょう。無理なときは、すでに混ざっている1〜2列に集めて、ほかの列をきれいに保ちます。空き列を一時置き場にして混ざったカードを連番に組み替え、終わったらまた空けておきましょう。</p>
    </section>
    <section>
      <h3>4スート</h3>
      <p>ほとんどの手は違うスートに重ねることになり、そのたびに下のカードが動かせなくなります。動かす前に順番を考え、スートを混ぜるなら、長く使えるように大きいカードから重ねましょう。Aでカードをふさぐときは要注意です。13種類すべてが見えているスートを探し、その完成に空き列を使いましょう。</p>
    </section>
rules-document-controls =
    <section>
      <h3>カード</h3>
      <ul>
        <li>カードを<strong>タップまたはクリック</strong>すると、同じスート、違うスート、空き列の優先順で、最適な場所へ動きます。もう一度タップすると次の候補へ動きます。タップでフリー列が自動的に選ばれることはありません。</li>
        <li>カードや連番をマウス、指、ペンで<strong>ドラッグ</strong>し、列の上ならどこで離しても置けます。</li>
        <li>カードを<strong>長押し</strong>して持ち、移動先をタップします。「設定」で、通常のタップもこの動作にできます。</li>
        <li><strong>列の下</strong>をタップすると、その列の動かせるカードが動きます。長い列では、同じスートの並びの途中が畳まれます。</li>
        <li>列が長くて読みにくいときは、列の上のボタンで<strong>広げる</strong>ことができます。</li>
        <li><strong>スクリーンリーダー</strong>では、各列と各カードに名前があり、移動、配札、ヒント、動かせない理由が読み上げられます。</li>
      </ul>
    </section>
    <section>
      <h3>ツールバー</h3>
      <ul>
        <li><strong>メニュー</strong>から、「設定」やほかのページを開けます。</li>
        <li>「クラシック 2スート」などの<strong>ゲーム名</strong>のボタンで、次のゲーム、難易度、「元に戻す」の有無を選べます。</li>
        <li><strong>新規ゲーム</strong>は別のディールを始め、中断したゲームは再開してクリアするまで負けになります。<strong>最初からプレイ</strong>はすべての手を戻すのと同じですが、タイム制と戻しなしのゲームでは負けになります。すべてのゲームは<a href="/stats">履歴</a>に残ります。</li>
        <li><strong>大きいカード</strong>にすると、数字とスートが読みやすくなります。</li>
        <li>「設定」で「完全ランダム」を選ばない限り、新しいディールは<strong>必ずクリアできます</strong>。</li>
      </ul>
    </section>
    <section>
      <h3>プレイ中</h3>
      <ul>
        <li><strong>元に戻す</strong>で1手戻り、<strong>やり直す</strong>で戻した手をもう一度進めます。</li>
        <li><strong>ヒント</strong>は、見えているカードだけをもとに、有効な手を矢印で示します。</li>
        <li><strong>コーチ</strong>はさらに先を読み、理由も教えてくれます。コーチに見えるのも、あなたと同じカードだけです。「設定」で勝算も表示できます。どちらを使っても<em>コーチ付き</em>になり、クリアは成績に含まれますが、ランキングの対象外です。</li>
        <li><strong>配る</strong>は、各列に新しいカードを1枚ずつ置きます。先に動かせる手を探しましょう。</li>
        <li>キーボードでは、<kbd>F2</kbd>が「新規ゲーム」、<kbd>Ctrl+Z</kbd>が「元に戻す」、<kbd>Ctrl+Y</kbd>が「やり直す」です。</li>
      </ul>
    </section>
    <section>
      <h3>ヘルプと振り返り</h3>
      <ul>
        <li>メニューの<strong>追加ヘルプ</strong>から、ソルバーに質問できます。ソルバーにはすべてのカードが見えます。まだクリアできるかの判定、クリアへの一手の表示、局面の巻き戻し、解答の再生ができます。</li>
        <li>ソルバーの助けを借りたゲームは<em>アシスト付き</em>です。別集計になり、ベストスコアの対象外です。解答を見たディールは、次回以降も同じ扱いになります。</li>
        <li>ゲーム終了後の<strong>振り返り</strong>では、勝算のグラフや勝敗を分けたミスを確認し、その局面に再挑戦できます。グラフの破線は配札を表します。</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>盤面に移動</dd>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>列を選ぶ</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>カードを選ぶ</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>連番全体、または手前の1枚だけを選ぶ</dd>
    <dt><kbd>Enter</kbd> / <kbd>スペース</kbd></dt><dd>最適な場所へ動かす。もう一度押すと次の候補へ</dd>
    <dt><kbd>Shift+Enter</kbd> / <kbd>M</kbd></dt><dd>カードを持つ。列を選び、Enterで置く</dd>
    <dt><kbd>Esc</kbd></dt><dd>元の位置に置く</dd>
    <dt><kbd>D</kbd></dt><dd>配る</dd>
    <dt><kbd>1</kbd>〜<kbd>5</kbd></dt><dd>その番号の補充札を配る（タイム制）</dd>
    <dt><kbd>P</kbd></dt><dd>一時停止・再開（タイム制）</dd>
    <dt><kbd>H</kbd></dt><dd>ヒント。もう一度押すと次のヒント</dd>
    <dt><kbd>A</kbd></dt><dd>コーチのアドバイス</dd>
    <dt><kbd>S</kbd></dt><dd>追加ヘルプ（ソルバー）</dd>
    <dt><kbd>U</kbd> / <kbd>Ctrl/Cmd+Z</kbd></dt><dd>元に戻す</dd>
    <dt><kbd>Shift+Ctrl/Cmd+Z</kbd> / <kbd>Ctrl+Y</kbd></dt><dd>やり直す</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>列、または盤面全体を読み上げる</dd>
    <dt><kbd>N</kbd> / <kbd>F2</kbd></dt><dd>新規ゲーム</dd>
    <dt><kbd>F</kbd></dt><dd>全画面</dd>
    <dt><kbd>?</kbd></dt><dd>この一覧</dd>
    </dl>

## The server's refusals

error-name-length = ユーザー名は{ $fewest }〜{ $most }文字にしてください。
error-name-characters = ユーザー名は文字か数字で始めてください。スペース、ピリオド、アポストロフィ、ハイフン、アンダースコアも使えます。
error-name-marks = ユーザー名の1文字に付けられるアクセントなどの記号は{ $most }個までで、同じ記号は続けられません。
error-name-taken = そのユーザー名はすでに使われています。
error-password-length = パスワードは{ $fewest }〜{ $most }文字にしてください。
error-password-guessable = そのパスワードは簡単に推測されてしまいます。
error-wrong-credentials = ユーザー名かパスワードが違います。
error-wrong-password = 現在のパスワードが違います。
error-wrong-recovery-code = ユーザー名か復旧コードが違います。
error-suspended = このアカウントは停止されています。サイトの管理者にお問い合わせください。
error-throttled = 試行回数が多すぎます。{ $minutes }分後にもう一度お試しください。
error-over-budget = 今日はここからの保存が多すぎます。明日もう一度お試しください。
error-not-invited = このサイトの登録は招待制です。運営者にリンクをもらってください。
error-name-fixed = ユーザー名は変更できません。
error-signed-out = ログアウトしています。続けるにはログインしてください。
error-account-deleted = このアカウントは削除されています。
error-already-done = すでに完了しています。
error-other-account = このブラウザは現在、別のアカウントでログインしています。
error-too-many-games = 一度に送信できるゲームは{ $most }件までです。
error-game-too-large = { $most }MBを超えるゲームは保存できません。
error-game-invalid = ゲームを保存できません（{ $cause }）。
error-account-full = ゲームを保存できません。アカウントに保存できるのは{ $games }件、合計{ $megabytes }MBまでです。
error-setting-name = 設定名は、英数字、ピリオド、ハイフン、アンダースコアで1〜{ $most }文字にしてください。
error-setting-value = 設定値は{ $most }バイトまでで、制御文字は使えません。
error-setting-time = 設定の時刻が範囲外です。
error-too-many-settings = アカウントに保存できる設定は{ $most }件までです。
error-not-found = 該当するゲーム、マッチ、大会、プレイヤーは見つかりません。
error-no-daily-deal = その日のデイリーはありません。
error-not-settled = リプレイは、マッチや大会の結果が確定してから見られます。
error-suits = タイム制のスート数は1か2です。
error-too-many-matches = 対戦相手を待っているゲームが、上限の{ $most }件に達しています。
error-tournament-name = 大会名は、文字か数字を含む{ $fewest }〜{ $most }文字のテキストにしてください。
error-time-limit = 制限時間は{ $least }〜{ $most }分にしてください。
error-closing-time = 受付終了は、{ $minutes }分後から{ $days }日後までの間にしてください。
error-fee = 参加費は{ $least }〜{ $most }チップにしてください。
error-too-many-tournaments = 同時に開ける大会は{ $most }件までです。
error-tournament-closed = この大会は受付を終了しました。
error-tournament-full = この大会は満員です。
error-too-few-chips = 参加費のチップが足りません。
error-tournament-removed = この大会は中止されました。結果の確定前だった場合、参加費はすべて返却済みです。
error-tournament-fixed = 大会を変更できるのは主催者だけで、受付中かつ参加者がいない間に限られます。
error-tournament-changed = ページを開いた後に、主催者が大会の内容を変更しました。参加する前に、条件をもう一度確認してください。
error-clock-running = 別のゲームのタイマーが進んでいます。先にそちらを終えてください。
error-match-taken = そのマッチは、もう相手を募集していません。
error-no-such-member = そのユーザー名のメンバーはいません。
error-own-opponent = それはあなた自身のユーザー名です。
error-challenge-closed = チャレンジの受付は{ $days }日間です。このチャレンジは期限切れです。
error-challenge-full = チャレンジに登録できる結果は{ $most }件までです。このチャレンジは満員です。
error-not-entered = 先に自分のゲームを終えると、ほかの人のゲームを見られます。
error-entry-too-large = チャレンジに登録できるゲームは{ $most }kBまでです。
error-entry-invalid = このゲームはチャレンジに登録できません（{ $cause }）。
error-entry-pasted = 貼り付けたゲームは、チャレンジに登録できません。
error-entry-unfinished = 終わっていないゲームは、チャレンジに登録できません。
error-entry-of-other-deal = 別のディールのゲームは、このチャレンジに登録できません。
error-entry-taken = このゲームはすでにメンバーが登録しているため、チャレンジに登録できません。
error-malformed = リクエストを読み取れません（{ $cause }）。
error-too-large = この種類のリクエストは{ $most }kBまでです。
error-partly-saved = ゲームが長いため、最初の{ $saved }件だけを保存しました。残りはもう一度送信してください。
error-busy = サーバーが混み合っています。少し待ってからお試しください。
error-disk-full = サーバーのディスクが満杯のため、今は保存できません。
error-internal = サーバーでエラーが発生しました。
