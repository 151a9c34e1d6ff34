### Spider in Simplified Chinese (简体中文). Model-written, and unchecked by a native speaker.
###
### suit 花色 (1, 2, 4 suits: 单色, 双色, 四色) · rank 点数 · column 列 · stock 牌库 · Draw Pile 牌堆 · Free Column 自由列
### deal 发牌 (verb, and the row), 牌局 (one shuffle) · game 对局, 局 · run 顺子 · sequence 一套 (finish one: 收齐一套)
### face down 暗牌 · face up 明牌 · turn up 翻开 · table 牌桌, 局面 (a position), 桌布 (the felt) · line 走法
### coach 教练 · solver 求解器 · coached 有指导 · assisted 有辅助 · hint 提示 · undo 撤销 · review 复盘 · record 牌谱
### chance 胜算 · win rate 胜率 · streak 连胜 (wins), 连续打卡 (days) · puzzle 残局 · Classic 经典 · Timed 限时
### Compete 竞技 · challenge 挑战 · match 对战 · rated 排位 · rating 等级分 · tournament 锦标赛 · chips 筹码 · referee 裁判
###
### The player is 你. Numbers and ranks take no spaces; Latin words, typed text and players' names do.

language-name = 简体中文

## Cards, games, and ways to join things

noun-sentence = { $clause }。
noun-sentences = { $first }{ $rest }
noun-list = { $first }、{ $rest }
noun-alternatives = { $first }或{ $rest }
noun-thousands-separator = { "," }

noun-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
noun-suits =
    { $suits ->
        [1] 单色
        [2] 双色
       *[other] 四色
    }
noun-spades = 黑桃
noun-hearts = 红桃
noun-clubs = 梅花
noun-diamonds = 方块

noun-card = { $suit }{ $rank }

noun-classic = 经典
noun-timed = 限时

noun-variant = { $mode }{ $suits }

## Buttons, headings and figures at the table

label-spider = 蜘蛛纸牌
label-table = 牌桌
label-controls = 操作
label-assisted = 有辅助
label-coached = 有指导
label-no-undo = 无撤销
label-stock = 牌库，还可发{ $deals_left }次
label-draw-pile = { $pile }号牌堆
label-draw-pile-showing = { $pile }号牌堆，{ $card }
label-draw-pile-dealt = { $pile }号牌堆，已发出
label-spread = 展开
label-free-column =
    自由列
    使用则
    −100
label-free-column-spent =
    自由列
    随意用

label-daily = 每日·{ $suits }
label-pasted = 练习·{ $suits }
label-refereed-game = 裁判对局
label-lesson = 第{ $number }/{ $all }课
label-puzzles = 残局

label-deal = 发牌
label-deal-grade = 难度
label-hint = 提示
label-undo = 撤销
label-redo = 重做
label-coach = 教练
label-ask-the-coach = 问教练
label-more-help = 更多帮助
label-menu = 菜单
label-new-game = 新游戏
label-restart = 重玩本局
label-large-cards = 大字牌面
label-new-game-in-short = 新局
label-restart-in-short = 重玩
label-other-line-in-short = 换走法
label-large-cards-in-short = 大字
label-pause = 暂停
label-end = 结束
label-go = 开始
label-resume = 继续
label-practise-untimed = 不限时练习
label-keep-playing = 继续玩
label-end-game = 结束本局
label-give-up = 认输
label-play-another = 再来一局
label-review = 复盘
label-watch-solution = 观看解法
label-where-was-it-lost = 输在哪一步？
label-what-went-wrong = 错在哪里？
label-play-on = 接着玩
label-play-on-from-here = 从这里接着玩
label-skip = 跳过
label-learn = 边玩边学
label-again = 重来
label-next = 下一个
label-daily-results = 每日成绩
label-see-how-you-did = 查看成绩
label-first = 起点
label-back = 后退
label-play = 玩一局
label-play-back = 播放
label-step = 前进
label-last = 终点
label-other-line = 另一种走法
label-close = 关闭
label-cancel = 取消
label-go-ahead = 使用帮助
label-resume-it = 继续那一局
label-get-them-back = 找回对局
label-take-me-back = 带我退回去
label-show-the-move = 看看怎么走
label-take-it-back = 恢复
label-collect-points = 结算得分
label-finish-game = 自动完成
label-add-them = 添加到我的账号
label-keep-them = 保留
label-not-mine = 不是我的
label-show-the-plan = 查看思路
label-show-mistake = 查看失误
label-next-mistake = 下一处失误
label-to-the-end = 跳到最后
label-better-plan = 更好的思路
label-try-again = 再试一次
label-give-up-for-hindsight = 认输并询问求解器
label-back-to-review = 返回复盘
label-carry-on = 继续
label-show = 看答案
label-this-line = 当前牌桌的走法：{ $moves }步，{ $score }分
label-the-other-line = 另一种走法：{ $moves }步，{ $score }分

label-timed-spider = 限时蜘蛛纸牌
label-ready = 准备好了吗？
label-paused = 已暂停
label-ending = 正在结束…
label-ask-to-end = 要结束本局吗？
label-ask-to-give-up = 要认输吗？
label-ask-the-solver = 要问求解器吗？
label-ask-to-lose-rank = 放弃排名？
label-ask-to-adopt = 你在这里以游客身份玩过吗？
label-ask-to-keep = 这些是你的游戏吗？
label-two-ways = 本局有两种走法
label-won = 你赢了！
label-new-best = 新纪录！
label-cleared = 牌桌已清空！
label-called-off = 已取消
label-challenge-a-friend = 挑战好友
label-compare-results = 比较成绩
label-take-a-look = 去看看
label-install = 安装应用
label-par = 标准分（每步{ $seconds }秒）
label-back-to-compete = 返回竞技
label-time-up = 时间到
label-ended = 本局结束
label-gave-up = 你已认输

label-score = 得分
label-moves = 步数
label-done = 已收
label-deals-left = 剩余发牌
label-time = 用时
label-time-left = 剩余时间
label-untimed = 不限时
label-time-played = 用时
label-cards-turned-up = 翻开暗牌（{ $cards }张）
label-sequences = 收牌（{ $sequences }套）
label-time-bonus = 时间奖励
label-free-column-bonus = 自由列奖励
label-games-won = 获胜局数
label-win-rate = 胜率
label-streak = 连胜
label-coach-win-rate = 教练胜率
label-chance = 胜算
label-unseen = 未见牌

label-gain = +{ $points }
label-percent = { $percent }%
label-easy = 简单
label-medium = 中等
label-hard = 困难
label-expert = 专家
label-won-in = { $moves }步获胜
label-not-won = 未能获胜

## Notices at the table, and the texts of its panels

table-title = 牌局{ $seed } · { $game } · 蜘蛛纸牌
table-title-pasted = 粘贴的牌局 · { $game } · 蜘蛛纸牌

table-goal = 把同花色的牌从K到A排成顺子，清空牌桌。
table-no-place-for = { $run }无处可放。
table-picked-up-stuck = 已拿起{ $run }，但无处可放。
table-picked-up = 已拿起{ $run }，可以放到{ $places }。
table-only-free-column = 只能放到自由列。
table-nothing-to-redo = 没有可重做的操作。
table-suggestion = { $action }：{ $why }。
table-costs-bonus = 会失去100分奖励。
table-no-legal-move = 已经无牌可移。
table-no-useful-move = 已没有值得走的牌。
table-more-to-find = 这里还有可走的妙招。
table-time-to-deal = 该发牌了。
table-only-tidying = 只剩收尾了。
table-ending-pays = 现在结束可得{ $points }分。

table-restarted = 已回到开局。
table-left-as-a-loss = 离开的那局暂时算作失败。
table-set-aside = 进行中的对局已暂存。
table-unfinished = 你有一局还没玩完：{ $game }。
table-played-before = 你玩过这个牌局。
table-played-another-since = 之后你还玩过另一局：{ $game }。
table-no-other-game = 最近没有其他可返回的对局。
table-not-in-this-browser = 此浏览器中没有那一局。
table-fetching-game = 正在从你的账号获取那一局…
table-game-unreadable = 暂时无法从浏览器存储中读取那一局，请重试。
table-bad-link = 链接无效：{ $cause }。已为你换了一个牌局。
table-playing-as-guest = 登录已失效，你正以游客身份游戏。

table-thinking = 思考中…
table-solver-unavailable = 无法启动求解器，请检查网络后重试。
table-coach-sees-nothing = 教练没找到有用的走法。
table-not-in-no-undo-game = 这是无撤销对局，不能使用撤销、教练和求解器。
table-can-win = 从这里可以获胜。
table-marks-the-deal = 查看走法后，此牌局今后的胜利记为有辅助。
table-no-win-from-here = 当前局面已经无解。
table-could-not-tell = 求解器无法判断。
table-no-win-in-deal = 即使从头开始，求解器也没找到这个牌局的解法。
table-beyond-undo = 最后一个确定能赢的局面在{ $moves }步之前，撤销退不到那里。
table-asked-after-giving-up = 本局你已认输。想继续请选“接着玩”。
table-asked-after-the-end = 本局已结束，解法可在复盘中查看。
table-nothing-to-look-back-on = 还没走过牌，无从回顾。

table-review = 复盘。
table-solver-scores = 求解器得{ $score }分。
table-solver-scores-before-bonus = 求解器得{ $score }分（不计时）。
table-solver-has-no-win = 求解器没找到这个牌局的解法。
table-solution = 解法。
table-playing-on-assisted = 本局从这里继续，记为“有辅助”。
table-playing-on-for-practice = 这是练习，不计入统计。
table-step-of = 第{ $step }/{ $last }步
table-this-is-a-review = 正在复盘，关闭后才能走牌。
table-nothing-to-review = 还没走过牌，无法复盘。
table-clock-bars-review = 限时对局结束后才能复盘。

table-link-copied = 链接已复制。
table-copy-this-link = 请复制本页网址：{ $link }
table-pasted-has-no-link = 粘贴的牌局没有链接，请改为复制牌谱。
table-record-copied = 牌谱已复制。
table-record-selected = 牌谱已选中，请手动复制。
table-record-opened = 牌谱已打开，不计入统计。
table-record-opened-and-set-aside = 记录已作为练习打开，你的牌局已搁置。

table-before-timed = 十分钟，收齐六套牌。开始计时后才会亮牌。
table-clock-stopped = 计时已暂停，牌面已隐藏。
table-ending-is-final = 将按当前成绩结算，之后无法继续。
table-giving-up-is-final = 这局将永久记为失败。
table-review-needs-an-end = 复盘会用到暗牌，因此需要先把这局记为失败。
table-help-costs-rank = 使用此帮助后，你在这局的成绩将不参与排名。
table-solver-assists = 它能看到暗牌，因此获胜不再算作你自己的胜局。
table-two-ways = 请选择要继续的那一个。
table-played-on-phone = 在手机上玩的
table-played-on-tablet = 在平板上玩的
table-played-on-computer = 在电脑上玩的
table-last-played = 上次游玩
table-pasted-counts-nowhere = 练习不计入统计。
table-before-fresh-start = 这是你重新统计之前的对局。
table-assisted-counts-apart = 有辅助的胜局单独统计。
table-assisted-sets-no-best = 本局记为输。有辅助的对局不计最高分。
table-no-moves-count-nowhere = 一步未走的对局不计入统计。
table-counts-as-a-loss = 这局记为失败。
table-stays-a-loss = 本局仍记为输：你曾认输，或中途离开后借助辅助才完成。
table-untimed-sets-no-best = 不限时的对局不计最高分。
table-no-points = 这次没有得分。
table-first-best = { $score }分是你在{ $game }中的第一个最高分纪录。
table-new-best = 刷新了{ $game }的最高分，原纪录为{ $was }分。
table-equals-best = 追平了你在{ $game }中的最高分。
table-best-is = 你在{ $game }中的最高分是{ $best }分。
table-looking-back = 正在查找输在哪一步…
table-winnable-to-the-end = 你停下时仍可获胜。
table-winnable-at-start = 开局时可以获胜。
table-winnable-until = 第{ $number }步之后仍可获胜。

table-left-the-daily = 只有你离开的那局每日牌局能上榜。

table-why-leads-to-win = 这样走能赢
table-why-finishes-sequence = 收齐一套
table-why-builds-in-suit = 接上同花色
table-why-turns-up-card = 翻开一张暗牌
table-why-empties-column = 空出一列
table-why-opens-move = 为更好的一步铺路
table-why-fills-gap = 填上空列，以便发牌
table-why-new-cards = 带来新牌

table-column-numbered = 第{ $number }列
table-column-free = 自由列

table-run-unknown = 一张牌
table-run-long = { $card }及其后{ $more }张牌

table-action-move = 把{ $run }从{ $from }移到{ $to }
table-action-deal = 从牌库发牌
table-action-draw = 从{ $pile }号牌堆发牌
table-action-undo = 撤销
table-action-restart = 重新开始

## The coach

coach-wins = 赢下本局
coach-both = { $first }，同时{ $second }
coach-to-win = { $does }，为获胜铺路
coach-to-finish-sequence = { $does }，为收齐一套铺路
coach-to-turn-up-card = { $does }，为翻开暗牌铺路
coach-to-prepare-deal = 赶在发牌前{ $does }
coach-to-empty-column = { $does }，为空出一列铺路
coach-to-tidy = { $does }，让牌桌更整齐
coach-deals = 没有更好的走法，不如发新牌
coach-draws-to-fit = 这堆的明牌发下去正好接得上
coach-draws-in-suit = 这堆的明牌能接上同花色
coach-looks-best = 这样走看起来最好
coach-aim = 用{ $moves }步{ $gains }
coach-deal-now = 没有更好的走法，直接发牌
coach-gains = { $first }并{ $second }
coach-gain-win = 获胜
coach-gain-sequence = 收齐一套
coach-gain-card = 翻开一张暗牌
coach-gain-empty-column = 空出一列
coach-gain-keep-empty-column = 保住空列
coach-gain-suit = 接上同花色
coach-gain-deal = 为发牌做好准备
coach-gain-tidy = 整理牌桌

coach-finishes-sequence = 收齐一套
coach-turns-up-card = 翻开一张暗牌
coach-empties-column = 空出一列
coach-builds-in-suit = 接上同花色
coach-uses-free-column = 利用自由列
coach-keeps-empty-column = 保住空列
coach-fills-empty-column = 填上一个空列
coach-uncovers =
    露出一张{ $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
coach-moves-run-aside = 挪开一组顺子

## What the table says to screen readers

speech-card-with-run = { $card }，{ $run }张的顺子
speech-card-covered = { $card }，被压住
speech-face-down = 暗牌
speech-lane-bonus-stands = { $column }，奖励还在
speech-lane-bonus-spent = { $column }，奖励已失去
speech-column = { $column }：{ $cards }。
speech-stretch = { $first }到{ $last }
speech-draw-pile = { $pile }号牌堆，{ $card }。
speech-standing = 还可发牌{ $deals_left }次。已收{ $done }套，共{ $sequences }套。得分{ $score }。
speech-bonus-stands = 自由列奖励还在。
speech-bonus-spent = 自由列奖励已失去。
speech-seconds-left = 还剩{ $seconds }秒。

speech-moved = 已{ $action }。
speech-undone = 已撤销：{ $action }。
speech-dealt = 发出了{ $cards }。还可发牌{ $left }次。
speech-sequence-finished = 收齐第{ $done }套，共{ $all }套。
speech-turned-up = { $column }翻开了{ $card }。
speech-emptied = { $column }已空。
speech-score = 得分{ $score }。
speech-step-of = 第{ $step }步，共{ $last }步。

speech-card-is-face-down = 这是一张暗牌。
speech-column-is-empty = 这一列是空的。
speech-cards-hidden = 开始计时后才会亮牌。
speech-put-back = 已放回。
speech-took-back = 已撤销{ $moves }步。
speech-clock-running = 正在计时。
speech-new-game = 新游戏。
speech-dealt-again = 本局已重新开始。
speech-resumed = 对局继续。
speech-back-in-the-game = 已返回对局。
speech-played-elsewhere = 本局在别处有了新进度。

speech-counts-empty = { $column }，空列
speech-counts-face-up = { $column }，{ $up }张明牌
speech-counts-both = { $column }，{ $down }张暗牌，{ $up }张明牌
speech-counts-free-column = 自由列

## Where the games are kept

saving-saved = 已保存
saving-saving = 保存中
saving-fetching = 正在获取你的游戏
saving-offline = 离线
saving-not-synced = 未同步

saving-storage-full = 存储空间被禁用或已满，此浏览器无法保存全部内容。你仍可继续玩。
saving-damaged = 此浏览器中有些存档无法读取，已另行保留，并未删除。
saving-older-games-unreadable = 暂时无法读取此浏览器中较早的对局，正在重试…
saving-session-ended = 会话已结束，你的牌局仍保存在此浏览器中。
saving-account-deleted = 此账号及其对局已被删除。刷新页面即可以游客身份游戏。
saving-game-refused = 有一局被服务器拒收，仍保留在此浏览器中。{ $why }
saving-server-failed = { $why }你的对局仍完好地保存在此浏览器中。

saving-guest-games-found = 此浏览器中有{ $games }局是以游客身份玩的。添加到账号后无法撤销。
saving-guest-progress-found = 此浏览器中有访客的残局、课程或待解的牌局。
saving-lost-account-found = 此浏览器中有一个账号的游戏，但本站已没有该账号。

## Illegal moves

refusal-no-such-column = 没有第{ $column }列
refusal-same-column = 牌已经在这一列了
refusal-too-few-cards = 第{ $column }列没有那么多明牌
refusal-not-a-run = 只有花色相同、点数连续递减的牌才能一起移动
refusal-does-not-fit = { $card }不能放在{ $onto }上，只能放在点数大1的牌上或空列中
refusal-card-awaited = 还有一张牌正在翻开
refusal-empty-column = 每一列都有牌才能发牌
refusal-nothing-to-deal = 已经没有牌可发了
refusal-pile-needed = 限时模式发牌须指定牌堆，即 d1 到 d5
refusal-no-draw-piles = 经典模式不分牌堆，请用 d 发牌
refusal-no-such-pile = 没有{ $pile }号牌堆
refusal-pile-used = { $pile }号牌堆已经发过了
refusal-nothing-to-undo = 没有可撤销的操作
refusal-beyond-undo = 最多只能撤销300步
refusal-undo-blocked = 限时模式中，发牌和收牌不能撤销
refusal-undo-refereed = 裁判对局中，发牌、收牌和翻牌不能撤销
refusal-no-restart = 限时游戏不能重新开始
refusal-won = 本局已经赢了
refusal-ended = 本局已结束
refusal-no-clock = 只有限时模式才有倒计时
refusal-too-much-time = 倒计时最长为3600秒
refusal-too-many-actions = 一局最多只能有10万次操作
refusal-other = 不能这样操作

## Impossible deals

deal-mode = 模式必须是 classic 或 timed
deal-classic-suits = 经典模式只能用1、2或4种花色
deal-timed-suits = 限时模式只能用1或2种花色
deal-seed = 牌局编号（seed）必须是0到4294967295之间的整数
deal-other = 不存在这样的牌局

## Notices in a refereed game

referee-no-help-when-refereed = 裁判对局中不能使用提示、教练和求解器。
referee-end-this-game-first = 请先结束本局，再到“竞技”页开始新的一局。
referee-before-refereed = 限时{ $limit }。点“开始”后计时；不点的话，一分钟内也会自动开始。
referee-resumes-in = { $wait }后自动开始计时。
referee-pause-on-its-way = 裁判收到暂停请求之前，计时不会停止。
referee-nothing-known-offline = 连上裁判后，牌桌会自动恢复。
referee-end-on-its-way = 裁判收到请求后，本局即结束并计分。
referee-not-started = 本局尚未开始。
referee-paused = 本局已暂停。
referee-no-pause-left = 60秒暂停时间已用完。
referee-overtaken = 已有另一步先走了。
referee-too-long = 已达到裁判对局的操作次数上限。
referee-over = 本局已结束。
referee-illegal = 裁判判定这一步无效。
referee-called-off = 锦标赛已被删除，本局随之结束。报名费已退还。
referee-closed-by-referee = 裁判已结束本局，以此得分为准。
referee-waiting-for-referee = 正在等待裁判，计时仍在继续…
referee-unreachable = 连不上裁判，计时仍在继续。正在重试…
referee-signed-out = 你已退出登录，计时仍在继续。请重新登录后接着玩。
referee-lost-account = 此账号已被删除，对局无法继续。
referee-lost-game = 裁判已找不到本局，请刷新页面。

## The review of a game

review-graph = 你每一步的胜算
review-at-start = 开局时：{ $chance }%
review-point = 第{ $moves }步后：{ $chance }%
review-after-deal = 第{ $deal }次发牌后：{ $chance }%。
review-at-the-end = 结束时：{ $chance }%。

review-working-out-chances = 正在计算胜算…
review-unavailable = 无法启动教练，请检查网络后重试。
review-too-long = 教练只能复盘{ $most }步以内的对局。
review-played-well = 你的走法和教练差不多一样好。
review-too-short = 步数太少，无法评价你的走法。
review-lost-some = 你的走法丢掉了一部分胜算。
review-lost-most = 你的走法丢掉了大部分胜算。

review-no-luck = 牌运不好也不坏。
review-good-luck = 牌运不错。
review-bad-luck = 牌运不佳。
review-habit = 下次{ $habit }。
review-habit-dealt-too-soon = 先走完有用的步再发牌
review-habit-missed-sequence = 先找找能收齐的花色
review-habit-spent-empty-column = 只在还能再空出来时才占用空列
review-habit-missed-empty-column = 先找找空出一列的办法
review-habit-missed-card = 走之前先想好怎样翻开最多的暗牌
review-habit-missed-suit = 趁能接的时候先接上同花色
review-habit-other = 走之前先比较两三种方案
review-ended-with-a-chance = 对局停下时还有{ $chance }%的胜算。

review-mistake = 第{ $number }步让胜算从{ $before }%降到了{ $after }%。
review-cards = 新出现的牌让胜算从{ $before }%变成了{ $after }%。
review-plan-ends = 方案到此为止。

review-flaw-dealt-too-soon = 发牌前还有牌可走。
review-flaw-missed-sequence = 这一步错过了收齐一套的机会。
review-flaw-spent-empty-column = 这一步占掉了本可以保住的空列。
review-flaw-missed-empty-column = 这一步错过了空出一列的机会。
review-flaw-missed-card = 这一步堵住了一张本可以翻开的暗牌。
review-flaw-missed-suit = 本可以先多接几张同花色的牌。
review-flaw-other = 走成这个局面后，教练的胜率更低。
review-kind-dealt-too-soon = 发牌太早
review-kind-missed-sequence = 错过一套
review-kind-spent-empty-column = 浪费空列
review-kind-missed-empty-column = 错过空列
review-kind-missed-card = 漏翻暗牌
review-kind-missed-suit = 没接同花色
review-kind-other = 选了较差的方案

## The lessons

lesson-this-is-a-lesson = 这是教程。想正式开局，请选“玩一局”。
lesson-follow-the-lesson = 这样走也可以，不过本课请按高亮提示操作。
lesson-is-done = 本课已完成。
lesson-heading = 新手教程
lesson-lessons = 课程
lesson-move-onto = 把{ $run }移到{ $onto }上。
lesson-move-to-free-column = 把{ $run }移到自由列。
lesson-move-to-gap = 把{ $run }移到空列。
lesson-deal = 点击“发牌”。
lesson-draw = 从{ $pile }号牌堆发牌。
lesson-end = 点击“结束”，再点“结束本局”。
lesson-enter-does-it = 按回车键即可。

lesson-title-moving = 移动纸牌
lesson-title-runs = 顺子
lesson-title-empty-columns = 空列
lesson-title-dealing = 发牌
lesson-title-sequences = 收齐一套
lesson-title-two-suits = 两种花色
lesson-title-draw-piles = 五个牌堆
lesson-title-free-column = 自由列
lesson-title-ending = 何时结束

lesson-moving-1 = 一张牌可以放在点数比它大1的牌上。点击或拖动都行。
lesson-moving-2 = 压在下面的牌翻开了。每翻开一张，就多一些选择。
lesson-moving-3 = 做得好！每一局的首要目标都是翻开暗牌。
lesson-runs-1 = 花色相同、从大到小相连的牌叫顺子。把这组顺子接长一些吧。
lesson-runs-2 = 顺子可以整组移动，拿起其中最大的那张就行。
lesson-runs-3 = 顺子越长，一次能移动的牌就越多。
lesson-empty-columns-1 = 移走一列的最后一张牌，这一列就空出来了。
lesson-empty-columns-2 = 空列可以放任何牌或顺子。利用它来翻开暗牌吧。
lesson-empty-columns-3 = 空列是你最好的帮手，用过之后尽量再腾出来。
lesson-dealing-1 = 发牌前先把值得走的牌都走完，因为新牌会压住你的顺子。
lesson-dealing-2 = 现在没有值得走的牌了。发牌会给每一列添一张新牌。
lesson-dealing-3 = 一共可以发五次牌。发牌前，每一列都必须有牌。
lesson-sequences-1 = 从K到A的顺子就是完整的一套。这一套快凑齐了。
lesson-sequences-2 = 再走一步就齐了。
lesson-sequences-3 = 凑齐的一套会从牌桌上收走，收齐八套就赢了。你可以上场了！
lesson-two-suits-1 = 有多种花色时，牌仍然可以放在任何花色上。
lesson-two-suits-2 = 但花色不同的牌不能一起移动，所以尽量接同花色。
lesson-two-suits-3 = 这几张花色相同，可以作为顺子一起移动。
lesson-two-suits-4 = 经典模式就学完了。接下来是和时间赛跑的限时模式。
lesson-draw-piles-1 = 限时模式每局十分钟，有五个牌堆，先发哪个由你决定。
lesson-draw-piles-2 = 牌堆上亮出的那张牌会发到第一列。这种发牌不能撤销，看好了再发。
lesson-free-column-1 = 最后一列是自由列，可以放任何牌或顺子，发牌也不会发到这里。先点牌，再点这一列。
lesson-free-column-2 = 哪怕只用一次，也会失去100分奖励。之后再用就没有损失了。
lesson-free-column-3 = 所以，除非能多赚100分以上，否则别用它。
lesson-ending-1 = 已没有值得走的牌。只要收齐过一套，剩余时间就能换成得分，所以别干等。
lesson-ending-2 = 全部学完了！对局中，“提示”会告诉你一步走法，“撤销”可以退回一步。

## The puzzles

puzzle-this-is-a-puzzle = 这是残局。想看解法请选“看答案”，想正式开局请选“玩一局”。
puzzle-setting-out-puzzle = 正在摆牌…
puzzle-unavailable = 无法加载残局，请检查网络后选“重来”。
puzzle-no-deal-in-puzzle = 解残局时不能发牌。
puzzle-is-done = 这道残局已完成。
puzzle-heading = 残局
puzzle-description = 每天三道蜘蛛纸牌残局，每道只需一两分钟。
puzzle-todays =
    { $level ->
        [0] 今日残局（简单）
        [1] 今日残局（中等）
       *[other] 今日残局（困难）
    }
puzzle-another =
    { $level ->
        [0] 残局{ $number }（简单）
        [1] 残局{ $number }（中等）
       *[other] 残局{ $number }（困难）
    }
puzzle-task = { $goal }不用发牌，{ $moves }步就能完成。
puzzle-solved = 解开了，用了{ $moves }步！
puzzle-all-of-todays-solved = 解开了！今天的三道全部完成。还想玩就点“下一个”。
puzzle-solution-shown = 解法就是这样。选“重来”自己试试吧。
puzzle-shown-does-not-count = 解法就是这样。看过答案的残局不算打卡。

puzzle-goal-empty-column = 空出一列。
puzzle-goal-finish-sequence = 收齐一套。
puzzle-goal-turn-up = 翻开一张暗牌，同时留有一个空列。
puzzle-list = 今天的残局和练习
puzzle-listed-solved = { $name }，已解开
drill-drills = 练习
drill-number = 练习{ $number }
drill-heading = 出自你的对局
drill-description = 这个局面本有更好的走法。
drill-goal = 找出最好的走法：{ $gains }。
drill-length = 教练用了{ $moves }步。
drill-solved = 解开了！和教练的方案差不多一样好。
drill-failed = 没解开：你的第{ $number }步损失太大。
drill-is-over = 这次尝试已结束。选“重来”再试一次。
drill-game-unfinished = 所属对局结束后才能打开这个练习。
drill-none = 这个地址没有练习。

## Challenges between friends

challenge-challenge-a-friend = 挑战好友
challenge-about-challenges = 把你玩过的牌局链接连同成绩发给好友。谁都不需要账号。
challenge-your-name = 你的名字
challenge-name-hint = 拿到链接的人都能看到。
challenge-make = 生成链接
challenge-of-game = { $game }，{ $score }分
challenge-now-ready = 挑战链接已生成。
challenge-not-made = 未能创建挑战。{ $why }
challenge-making = 正在生成链接…
challenge-no-such-game = 发起挑战需要本浏览器里的一局胜局，或一局有得分的限时游戏。
challenge-will-send-later = 连不上服务器。你的成绩已保存在这里，稍后会自动发送。
challenge-will-keep-trying = 连不上服务器。连上后会在本页或牌桌上生成链接。
challenge-needs-scripts = 你的对局保存在此浏览器中，需要启用 JavaScript 才能发送。

challenge-challenges-you = { $name } 向你发起蜘蛛纸牌挑战
challenge-untitled = 蜘蛛纸牌挑战
challenge-terms = { $game }。要超过的得分是{ $score }。
challenge-terms-unwon = { $game }。对方没能赢下，你行吗？
challenge-score-coached = { $score }（有指导）
challenge-score-assisted = { $score }（有辅助）
challenge-score-untimed = { $score }（不限时）
challenge-score-retried = { $score }（非首次尝试）
challenge-terms-of-rematch = { $game }。来留下第一个成绩吧。
challenge-invite = 这局蜘蛛纸牌，你能赢过我吗？{ $game }。
challenge-share = 发送链接
challenge-expired = 此挑战已过期
challenge-full = 此挑战人数已满
challenge-play-anyway = 仍要玩这个牌局
challenge-bad-link = 这不是有效的挑战链接，可能没有复制完整。

challenge-to-beat = 目标：超过 { $name } 的得分{ $score }
challenge-to-beat-guest = 目标：超过游客的得分{ $score }
challenge-any-win-beats = 赢下本局就能胜过 { $name }
challenge-any-win-beats-guest = 赢下本局就能胜过那位游客
challenge-nothing-to-beat = 挑战：以首次尝试为准
challenge-not-your-entry = 只计首次尝试，这次不算
challenge-beat-target = 超过了目标分{ $target }。
challenge-equalled-target = 与目标分{ $target }持平。
challenge-missed-target = 没有超过目标分{ $target }。
challenge-beat-their-loss = 对方没有获胜，你超过了目标。

challenge-results = 挑战结果
challenge-sending = 正在查找并发送你的成绩…
challenge-play-first = 你玩过之后即可看到结果。
challenge-play = 玩这个牌局
challenge-resume = 继续你的游戏
challenge-ready = 挑战已创建
challenge-rematch-ready = 新一轮挑战已创建
challenge-they-are-told = 其他人下次来时会收到通知。你也可以把链接发给他们。
challenge-you-won = 这次挑战你赢了
challenge-you-lost = 这次挑战你输了
challenge-drawn = 这次挑战打平了
challenge-place = 你在{ $of }人中排第{ $place }名
challenge-unranked = 你的成绩已列出，但不参与排名
challenge-open-until = { $game }。截止时间：[]。
challenge-closed = { $game }。已截止。
challenge-pass-it-on = 发给好友或发到群里，大家的成绩会显示在这里。
challenge-honour = 每人以首次尝试为准。服务器会核验每一步，其余全凭自觉。
challenge-give-your-name = 留个名字，好让大家知道这是谁的成绩。
challenge-save-name = 保存名字
challenge-change-name = 修改名字
challenge-sign-up-to-keep = 你的挑战只与此浏览器绑定。[注册]后可在所有设备上查看。
challenge-a-guest = 游客
challenge-guest = []（游客）
challenge-result = 结果
challenge-score = 得分
challenge-moves = 步数
challenge-undos = 撤销
challenge-time = 用时
challenge-help = 帮助
challenge-tally = 战绩
challenge-game = 对局
challenge-won = 获胜
challenge-not-won = 未获胜
challenge-cleared = 已清空
challenge-ended = 按分数
challenge-playing = 进行中
challenge-unaided = 无
challenge-coached = 有指导
challenge-assisted = 有辅助
challenge-untimed = 不限时
challenge-retried = 非首次
challenge-leading =
    你以{ $won }比{ $lost }领先{ $drawn ->
        [0] { "" }
       *[other] ，另有{ $drawn }局平局
    }
challenge-trailing =
    你以{ $won }比{ $lost }落后{ $drawn ->
        [0] { "" }
       *[other] ，另有{ $drawn }局平局
    }
challenge-level =
    双方{ $won }比{ $lost }持平{ $drawn ->
        [0] { "" }
       *[other] ，另有{ $drawn }局平局
    }
challenge-step-through = 逐步回放
challenge-ask-to-freeze = 确定你的成绩？
challenge-freezing-is-final = 看过对方的走法后，继续游戏不会再提高你的成绩。
challenge-show-their-moves = 查看对方走法
challenge-back-to-results = 返回结果
challenge-rematch = 换个牌局再战
challenge-play-rematch = 应战新一轮
challenge-see-rematch = 查看新一轮
challenge-rematch-sent = [] 已玩完新一轮，正等你应战。

challenge-new-entry = { $name } 在你的挑战中有了成绩
challenge-new-rematch = { $name } 想再战一局。
challenge-listed = { $game } · { $entries }个成绩 · []
challenge-unfinished = { $game } · 尚未完成
challenge-from = 来自 { $name } 的挑战
challenge-to-play = 待完成的挑战
challenge-yours = 你的挑战
challenge-with-one = 与 [] 的挑战
challenge-with = 与 [] 及另外{ $others }人的挑战

## Every page

site-site-name = 蜘蛛纸牌
site-short-name = 蜘蛛纸牌
site-title = { $heading } · 蜘蛛纸牌
site-description = 免费在线玩蜘蛛纸牌，有经典和限时两种模式，无需注册。
site-brand = 玩蜘蛛纸牌
site-not-loaded = 此页面的部分内容无法加载。请检查网络连接并刷新页面。
site-navigation = 网站导航
site-puzzles = 残局
site-learn = 教程
site-daily = 每日
site-compete = 竞技
site-statistics = 统计
site-rules = 规则
site-account = 账号
site-sign-in = 登录

site-no-such-page = 页面不存在
site-nothing-here = 这个网址下没有任何内容。
site-failed = 操作未成功
site-back-to-compete = 返回竞技
site-todays-deals = 今日牌局
site-play-new-deal = 玩新牌局

site-copy-link = 复制链接
site-copied = 已复制。
site-copy-it-yourself = 此浏览器无法自动复制，请选中后手动复制。

site-offline = 网络未连接
site-needs-server = 本页需要连接服务器。两种游戏模式、求解器、规则和统计都可以离线使用。
site-play = 开始游戏

site-place = 名次
site-player = 玩家
site-face-down = 剩{ $face_down }张暗牌
site-headway = 收齐{ $sequences }套，剩{ $face_down }张暗牌
site-more-rows = 后面{ $rows }名
site-former-member = 已注销的玩家
site-viewer = []（你）

## Dates

date-month = { $year }年{ $month }
date-month-name = { $number }月
date-short-month-name = { $number }月

date-day = { $year }年{ $month }{ $day }日

date-moment = { $year }年{ $month }{ $day }日 { $time } UTC

date-weekday =
    { $number ->
        [0] 周一
        [1] 周二
        [2] 周三
        [3] 周四
        [4] 周五
        [5] 周六
       *[other] 周日
    }

## The daily deal

daily-title = 每日牌局：{ $day }
daily-description = 单色、双色、四色各一局有解的蜘蛛纸牌，所有人的牌都一样。
daily-about-deals = 所有人玩同样的牌局，每局都已验证有解。每天在你的当地时间零点更新。
daily-play-suits = 玩{ $suits }
daily-earlier-month = 上个月
daily-later-month = 下个月
daily-no-such-day = 链接中的日期无效
daily-how-to-write-a-day = 日期按年、月、日书写，如 2026-12-25。

daily-puzzles = 今日三道残局
daily-about-puzzles = 只需五分钟，全部解开也算打卡。
daily-past-puzzles = 这一天的三道残局
daily-coach-wins = 教练在同类牌局的胜率为{ $percent }%
daily-not-kept = 这一天的牌局需要联网。
daily-offline = 排行榜需要联网。注册玩家的对局会在联网后自动提交。

daily-leaderboards = 排行榜
daily-about-ranking = 注册玩家的首次尝试参与排名，有指导或有辅助的除外。服务器会核验每一步，但其余全凭自觉：毕竟谁都能把有编号的牌局交给求解器。
daily-sign-up-to-rank = [注册]后即可上榜。
daily-leaderboard = { $suits }排行榜
daily-result = 结果
daily-score = 得分
daily-time = 用时
daily-won = 获胜
daily-not-won = 未获胜
daily-playing = 进行中
daily-won-coached = 获胜（有指导）
daily-not-won-coached = 未获胜（有指导）
daily-won-assisted = 获胜（有辅助）
daily-not-won-assisted = 未获胜（有辅助）
daily-nobody-played = 还没有人玩过。

## A player's record at the daily deals

record-your-record = 你的记录
record-daily-streak = 连续打卡{ $days }天
record-streaks = 连续打卡{ $current }天，最长{ $best }天。
record-nothing-played = 你还没玩过这一天的牌局。
record-shared =
    蜘蛛纸牌每日牌局：{ $date }
    { $results }
    { $link }
record-shared-with-streak =
    蜘蛛纸牌每日牌局：{ $date }
    { $results }
    连续打卡{ $streak }天
    { $link }
record-share = 分享成绩
record-deal-won = ★ 已获胜
record-deal-begun = 已开始
record-puzzles-solved = ◆ 已解开，打卡成功。
record-day-won = ，已获胜
record-day-puzzled = ，残局已解开
record-legend = ★ 赢下牌局 · ◆ 解开残局
record-month = { $month }：已打卡{ $marked }/{ $all }天
record-how-to-earn-a-trophy = 整月每天打卡可得银杯，每天获胜可得金杯。补玩过去的牌局也算。
record-gold-trophy = { $month }金杯
record-silver-trophy = { $month }银杯
record-puzzles = 残局：◆ 已解开
record-won =
    { $suits }：★ { $moves }步获胜{ $attempts ->
        [1] { "" }
       *[other] ，尝试{ $attempts }次
    }{ $help ->
        [assisted] ，有辅助
        [coached] ，有指导
       *[other] { "" }
    }
record-not-won =
    { $suits }：尚未获胜{ $attempts ->
        [1] { "" }
       *[other] ，尝试{ $attempts }次
    }{ $help ->
        [assisted] ，有辅助
        [coached] ，有指导
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = 这些数据保存在此浏览器中。[注册]后可在所有设备上查看。
stats-needs-scripts = 查看统计需要启用 JavaScript。
stats-nothing-played = 你的胜率、连胜和最佳对局都会显示在这里。
stats-play-first-game = 玩一局
stats-unplayed = 还没玩过的模式

stats-counting-all = 统计全部对局
stats-counting-since = 自{ $day }起统计
stats-fresh-start = 从零开始
stats-about-fresh-start = 重新统计会把数据和图表清零，但不会删除任何对局：它们都留在历史记录里，你随时可以恢复全部统计。
stats-start-afresh = 重新统计
stats-started-afresh = 你已于{ $day }重新开始统计。
stats-count-everything = 恢复全部统计

stats-played = 已玩局数
stats-wins = 获胜局数
stats-won = 获胜
stats-win-rate = 胜率
stats-best-score = 最高分
stats-average-score = 平均分
stats-against-par = 与标准分的平均差
stats-par = 标准分{ $par }
stats-refereed = 裁判对局，{ $suits }
stats-fewest-moves = 最少步数
stats-fastest-win = 最快获胜
stats-current-streak = 当前连胜
stats-best-streak = 最长连胜
stats-wins-without-undo = 未撤销获胜
stats-in-progress = 进行中
stats-assisted-wins = 有辅助获胜
stats-coach-win-rate = 教练在同等难度下的胜率
stats-progress = 进步
stats-progress-in = 进步：{ $game }
stats-reviewing = 正在复盘你的对局…
stats-chance-lost = 因失误丢掉的胜算
stats-chance-lost-in-each = 每局因大小失误丢掉的胜算比例，越低越好。
stats-sequences-finished = 收齐的总套数
stats-commonest-mistake = 最常见的失误
stats-from-to = { $before } → { $latest }
stats-over-games = 统计自{ $games }局无帮助的对局。
stats-compared = 之前{ $games }局 → 最近{ $games }局（无帮助）。
stats-of = { $some }/{ $all }

stats-results-over-time = 成绩走势
stats-show = 显示
stats-all-games = 全部对局
stats-nothing-to-chart = 玩完一局后，成绩会显示在这里。
stats-trend-so-far = 你目前的胜率是{ $latest }%。
stats-trend-lately = 你最近{ $games }局的胜率是{ $latest }%。
stats-trend-range = 最低{ $low }%，最高{ $high }%。
stats-as-list = 以列表查看
stats-after = 第{ $games }局后，{ $day }
stats-scores = 得分
stats-chart = 从{ $from }到{ $to }共玩{ $games }局，获胜{ $won }局。每根柱子代表{ $games_per_bar }局，高度表示得分，上限为{ $top }分，实心表示获胜。

stats-history = 历史记录
stats-no-games = 还没有对局。
stats-range = 第{ $first }至{ $last }局，共{ $all }局
stats-newest = 最新
stats-newer = 较新
stats-older = 较早
stats-oldest = 最早

stats-ended = 已结束
stats-left = 中途离开
stats-given-up = 已认输
stats-being-played = 进行中
stats-unrated-match = 友谊对战
stats-rated-match = 排位对战
stats-tournament = 锦标赛
stats-game = { $game }，牌局{ $seed }
stats-score = { $score }分
stats-moves = { $moves }步
stats-pasted = 练习
stats-daily = 每日
stats-assisted = 有辅助
stats-coached = 有指导
stats-no-undo = 无撤销
stats-untimed = 不限时
stats-loss-until-won = 曾中途离开，除非不靠辅助获胜，否则记为输
stats-resume = 继续
stats-deal-again = 重玩
stats-review = 复盘
stats-result = 结果

stats-keeping = 保存你的对局
stats-storage-lasts = 此浏览器已同意保留你的对局，直到你清除浏览器数据。
stats-storage-may-be-cleared = 空间不足时，此浏览器可能会清除你的牌局。
stats-about-transfer = “导出对局”会把你的对局和设置存成文件。“导入对局”会把这种文件并入现有数据，在此浏览器或其他浏览器中都可以。
stats-export = 导出对局
stats-import = 导入对局

stats-category-no-undo = { $game }（无撤销）

## Exporting and importing games

transfer-exported = 已导出{ $games }局。
transfer-exporting = 正在导出…
transfer-may-lack-some = 无法连接你的账号，其中可能还有更多游戏。
transfer-cannot-export = 部分对局暂时无法读取，因此没有导出任何内容。请重试。
transfer-account-unreachable = 你的游戏保存在账号中，但目前无法连接。
transfer-importing = 正在导入…
transfer-imported-without-games = 已导入。文件中没有对局。
transfer-cannot-store = 存储被禁用或已满，导入已停止。
transfer-waiting-for-storage = 存储被禁用或已满。有空间后会继续导入。
transfer-interrupted = 导入在开始前被中断。请重新选择文件。
transfer-imported = 已导入{ $games }局。
transfer-known = 有{ $games }局原本就在这里。
transfer-unreadable = 文件中有{ $games }局无法读取。
transfer-not-an-export = 这不是蜘蛛纸牌的导出文件。请选择导出时保存的 .json 文件。
transfer-cut-short = 文件不完整，因此没有导入任何内容。请重新导出。
transfer-from-later-release = 这个文件来自更新版本的蜘蛛纸牌，请刷新页面后重试。
transfer-too-large = 导入的文件不能超过{ $most_megabytes } MB。
transfer-file-unreadable = 无法打开这个文件。

## Solving a game from another app

solving-title = 求解任意牌局
solving-about = 在别的应用里卡住了？把牌录入进来，照着走就行。
solving-needs-scripts = 求解器在你的浏览器中运行，需要启用 JavaScript 和 WebAssembly。
solving-table = 牌桌
solving-stock = 牌库，下一次要发的牌排在最前
solving-keypad = 接下来的操作
solving-keys = 用键盘时，按 KS 或 10H 的格式输入牌。# 添加一张暗牌，英文句点添加顺子的下一张。回车键继续，退格键后退，方向键选择位置。
solving-setup = 录入另一局
solving-new-deal = 刚开的牌局
solving-under-way = 玩到一半的牌局
solving-bring-back = 恢复上一局
solving-deals-left = 剩余发牌次数
solving-paste = 粘贴局面或牌谱
solving-about-pasting = 每列写一行，从压在最底下的牌写起，如“1: ## -4D KS 9H..7H”。然后写出牌库，或写“stock: 3”。
solving-pasting-is-help = 粘贴有编号的牌局后，你之后玩这个牌局都会记为有辅助。
solving-paste-again-for-help = 你在这个牌局中未完成的对局将记为有辅助，且不参与排名。再按一次以继续。
solving-open-pasted = 打开

solving-place = { $place }：{ $card }
solving-place-unknown = { $place }：未知
solving-add-to = 添加到第{ $column }列
solving-empty-column = 第{ $column }列：空
solving-suit = { $suit }
solving-face-down = 暗牌
solving-next-column = 下一列
solving-start = 开始
solving-moves-dropped = 之前的走法与这些牌不符，所以从当前局面继续。
solving-why-restart = 下一次会用上你已经见过的牌。
solving-why-undo-to-uncover = 这里看来赢不了，退回去可以再翻开一张牌。
solving-why-undo-to-win = 从这里没找到赢法，但退回去就有。
solving-change-card = 修改这张牌
solving-is-this-it = 这是你的局面吗？是的话请按“开始”。
solving-rank-first = 请先选点数。
solving-wrong-count = 张数不对。确实还能发{ $deals }次牌吗？如果是，那就是多了或少了牌，因为总数是{ $cards }。
solving-how-many-face-down = 第{ $column }列：有几张暗牌？
solving-how-many-deals = 还能发几次牌？
solving-so-many-face-down = 暗牌：{ $count }张
solving-remove = 删除这张牌
solving-insert = 插入

solving-how-many-suits = 你的牌局有几种花色？
solving-which-card = { $place }：是什么牌？
solving-which-next = 第{ $column }列：从压在最底下的牌起，录入下一张
solving-which-suit = 这张{ $rank }是什么花色？
solving-which-is-finished = 已收的那一套是什么花色？
solving-which-are-finished = 已收的几套是什么花色？还有{ $left }套要选。
solving-can-start = 已经可以开始了，暗牌可填可不填。
solving-all-entered = 所有牌都已录入。
solving-used-up = 这张牌已经用完了。如果它没错，就是前面有一张录错了。

solving-turned-up = 第{ $column }列翻开的是什么牌？
solving-thinking = 思考中…
solving-step = { $action }
solving-why = 理由：{ $why }。
solving-chance = 胜算{ $percent }%。
solving-unknown = 还有{ $cards }张牌未知。
solving-uncover-column = 接下来探明：第{ $column }列。
solving-uncover-stock = 接下来探明：牌库。
solving-moves-to-win = 所有牌都已探明，再走{ $moves }步即可获胜。
solving-undo-some = 撤销{ $moves }步
solving-undo-all = 撤销{ $moves }步，回到你录入的局面
solving-move-where = 你把它移到了哪一列？请点击那一列。
solving-won = 这样就赢了。
solving-lost = 这个局面无解。请在你的应用里撤销几步，再录入那时的局面。
solving-no-way-found = 没找到出路，但未必无解。可以自己走几步，或换一个更早的局面试试。
solving-unavailable = 无法加载求解器，请检查网络。
solving-done = 走好了
solving-back = 后退
solving-wrong-card = 牌录错了
solving-try-again = 重试
solving-deal-instead = 我发牌了
solving-restart = 从头开始
solving-uncover = 先探明暗牌
solving-edit-cards = 修改录入的牌
solving-about-own-moves = 走了别的牌？先点那张牌，再点它移到的位置。

solving-place-face-up = 第{ $column }列的明牌
solving-place-in-column = 第{ $column }列第{ $card }张
solving-place-in-stock = 第{ $deal }次发牌的第{ $card }张

## Reading a record

reading-too-large = 牌谱超过了1 MiB 的上限
reading-too-many-actions = 牌谱超过了10万次操作的上限
reading-no-deal = 牌谱中须有“seed: 123”这样的一行，或牌序（layout），或局面的十列牌
reading-illegal = 第{ $number }步（{ $action }）：{ $refusal }
reading-unknown-cards = 局面中有{ $cards }张牌未知；可以用“求解其他应用的牌局”带你一步步走
reading-line = 第{ $line }行：{ $cause }
reading-other = 无法读取牌谱

reading-no-key = 这一行应是“seed: 123”这样的格式，而不是 { $text }
reading-unknown-key = 未知字段 { $key }；可用的字段有 mode、suits、seed、layout、moves、seconds_left
reading-unknown-table-key = 未知字段 { $key }；局面可用的字段有 suits、stock、done 和 moves
reading-repeated-key = 字段 { $key } 重复了
reading-bad-move = 无法读取第{ $number }步（{ $text }）；每步应写成 3-7、10-2x3、u、r、d 或 d1 这样，编号从1开始
reading-seconds = seconds_left 必须是整数
reading-not-classic = 只有经典模式才能按局面录入
reading-seed-and-layout = 牌局须有 seed 或 layout，且只能有其中一个
reading-card-count = 牌序中有{ $found }张牌，但此模式应有{ $expected }张
reading-wrong-cards = 牌序中有{ $found }张 { $card }，但按此模式和花色数应有{ $expected }张
reading-other-suits = { $cause }；要用这些牌，请加上一行“suits: { $suits }”
reading-other-game = { $cause }；要用这些牌，请加上“mode: { $mode }”和“suits: { $suits }”两行
reading-by-columns = 这似乎是每列一行写的，但牌序应按发牌顺序写；去掉“layout:”即可按局面读取，并请在每张暗牌前加上 -
reading-timed-by-columns = 这似乎是每列一行写的，但牌序应按发牌顺序写；请一排一排地写
reading-bad-layout-card = { $text } 不是有效的牌；牌应写成 KS、TH、10H 或 2C 这样
reading-bad-table-card = { $text } 不是有效的牌；牌应写成 KS、10h 或 2♣ 这样，暗牌前加 -，未知的牌写作 ##
reading-bad-run = { $text } 不是有效的牌；顺子须同花色、从大到小，如 9H..7H
reading-too-jumbled = 第{ $column }列不按顺序的牌多于发牌所能造成的；暗牌前面要加-
reading-read-as-deal = 已按新牌局读取，每列只有最后一张是明牌
reading-perhaps-no-stock = { $cause }；如果还能发牌，请加上“stock: 3”这样的一行
reading-no-deal-in-link = 这个链接没有指明牌局；牌局的链接里有“seed=”
reading-broken-link = 这个链接被断成了两行；请把它们连起来
reading-where-is-the-stock = 看不出最后一列在哪里结束；请在牌库前写上“stock:”
reading-grid-hole = 表格第{ $column }列在这张牌上方有空格
reading-grid-out-of-line = 这些牌没有对齐表格的十列
reading-grid-or-lines = 这可能是每行一列，也可能是表格；请给每行加上“1:”这样的标签，或在表格上方写上1到10
reading-no-cards = 牌面上没有牌
reading-ten-or-ace = T可能是10，也可能是俄语的A；请把十写作10，A写作A
reading-no-suit = { $text }没有花色；如果只有一种花色，请加上一行“suits: 1”
reading-bad-done = done 后面应写出每套已收牌的花色，如“done: S H”
reading-bare-deck = 这似乎是一整副牌；如果是按发牌顺序写的，请在前面加上“layout:”，否则请每列写一行，并加上“1:”这样的列号
reading-far-too-many-cards = 局面中的牌远远超过了一局的104张
reading-missing-column = 这里应是第{ $column }列；空列也要写列号，如“3:”
reading-column-count = 局面应有十列，这里有{ $columns }列；空列也要写列号，如“3:”
reading-column-or-deal = 分不清这是第十列还是一排待发的牌；空列也要写列号，如“3:”，写上“10:”就能分清了
reading-last-face-down = 每列的最后一张是明牌，必须写明；每行是一列，从压在最底下的牌写起
reading-face-down-on-face-up = 暗牌不能压在明牌上
reading-stock-forms = 牌库可以写成最多五行、每行十张，或十行、每行最多五张，也可以只写剩余发牌次数，如“stock: 3”
reading-stock-line = 牌库的这一行有{ $cards }张牌；{ $forms }
reading-stock-line-or-column = 牌库的这一行有{ $cards }张牌；{ $forms }；另外，空列也要写列号，如“3:”
reading-add-suits = { $cause }；请加上“suits: 4”这样的一行
reading-add-done = { $cause }；请加上一行，写出每一套的花色，如“done: { $example }”
reading-no-stock = { $cause }；若是如此，请加上一行“stock: { $deals }”
reading-no-hidden-cards = { $cause }；每张暗牌都要写一个 ##
reading-traced =
    { $cause }；{ $card } { $count ->
        [1] 在
       *[other] 分别在
    }第{ $lines }行

reading-table-stock = 牌库中每次发牌须有十张，且最多发五次
reading-table-too-many-face-down = 第{ $column }列的暗牌超过五张，不可能有这样的牌局
reading-table-unknown-face-up = 第{ $column }列有一张未知的牌压在明牌上
reading-table-buried-sequence = 第{ $column }列压着完整的一套牌，它本该已被收走
reading-table-suits = 花色数或已收的套数不对：一局有1、2或4种花色，共8套
reading-table-pack = 牌对不上（{ $faults }）
reading-table-pack-with-other-stock = 牌对不上（{ $faults }），但如果还可发牌{ $deals }次就对得上
reading-table-count = 有{ $found }张牌，应为{ $expected }张
reading-table-missing = 缺少：{ $cards }
reading-table-extra = 多出：{ $cards }
reading-table-faults = { $first }；{ $rest }
reading-table-suits-open = 从已知的牌看不出有几种花色
reading-table-done-open = 从已知的牌看不出已收的是哪些花色

## Matches, tournaments and chips

compete-compete = 竞技
compete-about-competing = 与真人比拼限时蜘蛛纸牌。不涉及金钱，也没有机器人。[练习]完全免费。
compete-clock-is-running = 你的对局正在计时：返回对局
compete-back-to-game = 返回对局
compete-refereed-game = 裁判对局
compete-score = 得分

compete-about-matches = 同一个牌局，每人十分钟，计等级分。你现在玩，对手稍后玩。
compete-play-a-match = 来一场对战
compete-enter-a-tournament = 参加锦标赛
compete-todays-tournament = 今日锦标赛
compete-sign-in-to-play = 登录后对战
compete-own-challenges = 你的挑战
compete-par = 标准分：{ $par }。即教练以每步{ $seconds }秒玩这一局的得分，含奖励分。
compete-this-week = 本周最高分
compete-last-week = 上周最高分
compete-about-weeks = 截至[]的计分对战和每日锦标赛。你的成绩立即显示，他人的在结算后显示。
compete-best = 最高
compete-next-best = 其次
compete-empty-week = 暂无成绩。玩一场对战即可上榜。
compete-waiting-to-play = 等待对手
compete-own-matches = 你的对战
compete-rated-terms = { $suits }排位对战
compete-unrated-terms = { $suits }友谊对战
compete-has-invited-you = []邀请你对战
compete-accept = 接受
compete-decline = 拒绝
compete-join = 加入
compete-invite = 与指定玩家对战
compete-about-inviting = 你现在先玩十分钟，对方可在一周内玩同一个牌局。
compete-their-name = 对方的用户名
compete-kind = 对战类型
compete-rated = 排位对战
compete-unrated = 友谊对战
compete-play-and-invite = 开始并发出邀请
compete-play-suits = 玩{ $suits }
compete-match-against = [{ $status }] · 对手：[]
compete-match-in-brief = { $terms } · []
compete-about-rated-match = { $suits }排位对战，开始时间：[]。
compete-about-unrated-match = { $suits }友谊对战（不计等级分），开始时间：[]。
compete-hidden-score = 暂不公开
compete-while-unmatched = 一周内，下一位等级分与你相近的玩家会拿到这个牌局。本页会自动更新。
compete-while-invited = [] 可在一周内玩这个牌局。本页会自动更新。
compete-while-opponent-plays = 对手玩完后，本页会自动更新。
compete-rematch = 再战一局
compete-accept-rematch = 接受再战
compete-play-another = 再来一场对战

compete-ladder = { $suits }天梯
compete-about-ratings = 带问号表示等级分尚未稳定。
compete-rating = 等级分
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after }（{ $change }）
compete-rating-chart = 你每场对战后的等级分：当前{ $latest }，最低{ $low }，最高{ $high }。
compete-matches = 对战
compete-empty-ladder = 还没有对战分出结果。

compete-replay = 回放
compete-replay-side-by-side = 并排回放
compete-forward = 前进
compete-replay-standing = { " " }· 得分{ $score }/{ $result } · 第{ $step }/{ $steps }步
compete-review-with-coach = 和教练一起复盘
compete-practise = 练习这个牌局
compete-how-to-practise = 在牌桌上打开“菜单”，选“复制或打开牌谱”，粘贴这段内容，再选“重玩本局”。

compete-about-tournaments = 所有人玩同一个牌局，每人一次机会。报名费是免费筹码，由前几名瓜分。
compete-own-tournaments = 你的锦标赛
compete-closed-tournaments = 最近结束
compete-free-terms = { $suits }，限时{ $limit }，免费报名，{ $entrants }人参赛。
compete-terms = { $suits }，限时{ $limit }，报名费{ $fee }筹码，{ $entrants }人参赛。
compete-entries-close = 报名截止：[]。
compete-entries-closed = 报名已截止，最后几局正在进行。
compete-settled = 已结算。
compete-refunded = 截止时参赛者不足两人，报名费（如有）已退还。
compete-prizes = 奖励从第一名起依次为{ $prizes }筹码，同分者平分。
compete-prize-split = 报名费全部用作奖励：两人参赛时归胜者；三至五人时按70%、30%分配；人数更多时按50%、30%、20%分配。只有一人参赛则退还报名费。
compete-prizes-if-you-enter = 如果在你之后无人报名，奖励为{ $prizes }筹码。
compete-before-entering-free = 你只有一次机会，报名后一分钟内开始计时。
compete-before-entering = 你有{ $balance }筹码。机会只有一次，报名后一分钟内开始计时。
compete-finish-other-game-first = 你的另一局正在计时：返回那一局
compete-edit = 编辑
compete-edit-tournament = 编辑锦标赛
compete-cancel = 取消锦标赛
compete-ask-to-cancel = 确定取消吗？链接将失效。
compete-yes-cancel = 确定取消
compete-save-changes = 保存修改
compete-hosted-by = 主办者：[]。
compete-unlisted = 只有拿到链接的人才能找到。
compete-enter-free = 报名
compete-enter = 花{ $fee }筹码报名
compete-sign-in-to-enter = 登录后报名
compete-already-played = 你已用掉唯一的一次机会。
compete-too-late = 已无法报名。
compete-full = 名额已满。
compete-too-few-chips = 报名需要{ $fee }筹码，你只有{ $balance }筹码。每天都会有新筹码赠送。
compete-standings = 排名
compete-hidden-until-played = 你玩完自己的一局或锦标赛结束后，才会显示排名。
compete-nobody-entered = 无人报名。
compete-still-playing = 进行中
compete-prize = 奖励
compete-game = 对局

compete-host = 举办锦标赛
compete-name = 名称
compete-suits = 花色
compete-time-limit = 时限
compete-in-minutes = { $minutes }分钟
compete-presets = 默认设置：单色，限时{ $minutes }分钟，报名费{ $fee }筹码，向所有人开放{ $hours }小时。
compete-more-choices = 更多选项
compete-closes-in = 多久后截止报名
compete-unit = 单位
compete-minutes = 分钟
compete-hours = 小时
compete-days = 天
compete-fee = 报名费（筹码）
compete-fee-hint = 最多{ $most }筹码。报名费全部用作奖励。
compete-who-can-find-it = 谁能找到
compete-everyone = 所有人
compete-people-with-link = 拿到链接的人
compete-create = 创建锦标赛

compete-chips = { $chips }筹码
compete-balance = 你有{ $chips }筹码
compete-about-chips = 你一开始有{ $grant }筹码，之后每天访问“竞技”页可再得{ $top_up }筹码。筹码不能购买或兑现，也与排名无关。
compete-tournament-transfer = { $transfer }：[]
compete-daily-tournament = 每日锦标赛（{ $day }）

compete-status-playing = 你的对局正在进行
compete-status-unmatched = 等待对手
compete-status-opponent-playing = 对手正在玩
compete-status-won = 你赢了
compete-status-lost = 你输了
compete-status-drawn = 平局
compete-status-void = 作废：无人应战
compete-status-not-accepted = 作废：对方未接受

compete-transfer-grant = 初始赠送
compete-transfer-top-up = 每日赠送
compete-transfer-fee = 报名费
compete-transfer-prize = 奖励
compete-transfer-refund = 退还
news-news = 动态
news-nothing = 暂无动态。对战结果和邀请会显示在这里。
news-unread = 新
news-clock-is-running = 你的裁判对局正在计时。
news-match-won = 你赢了与 { $name } 的对战
news-match-lost = 你输了与 { $name } 的对战
news-match-drawn = 你与 { $name } 的对战打平
news-match-void = 无人接受你的对战
news-placed = { $entrants }人中第{ $place }名
news-placed-with-prize = { $entrants }人中第{ $place }名，奖励{ $prize }筹码
news-refunded = 没有其他人参赛，报名费（如有）已退还
news-called-off = 已取消，报名费（如有）已退还

## Accounts

account-username = 用户名
account-password = 密码
account-new-password = 新密码
account-password-hint = 至少{ $shortest }个字符。
account-recovery-code = 恢复码

account-sign-up = 注册
account-why-sign-up = 有了账号，你的对局、统计和最高分就能在所有设备上同步，以游客身份玩过的记录也会一并保留。无需邮箱。
account-already-member = 已有账号？[登录]
account-sign-in = 登录
account-new-here = 第一次来？[注册]一个账号，或直接[以游客身份玩]。
account-locked-out = 无法登录？[使用恢复码]
account-cookies-blocked = 保持登录需要 Cookie，但此浏览器没有保存。请允许本站使用 Cookie 后重试。
account-session-ended = 登录已失效，你现在是游客身份。[重新登录]
account-leftovers = 此浏览器中存有某个账号的对局，该账号的登录已失效。
account-remove-leftovers = 移除这些对局
account-confirm-removal = 该账号尚未同步的进度将会丢失。要移除它的对局吗？
account-reset-password = 重置密码
account-about-reset = 恢复码在你注册时显示过。使用后，你的其他设备会退出登录。
account-ask-for-code = 没有恢复码？本站管理员可以给你一个新的。

account-welcome = 欢迎
account-password-was-reset = 密码已修改
account-code-was-replaced = 旧恢复码已失效
account-you-are-signed-in-as = 你已登录，用户名为 []。
account-your-code = 你的恢复码
account-keep-code-safe = 请妥善保存。忘记密码时可用它重置，之后无法再次查看。
account-copy-code = 复制
account-download-code = 下载
account-print-code = 打印
account-continue = 继续
account-name-was-removed = 站长移除了你的名字。请另选一个，今后用它登录。
account-already-done = 此操作已完成过
account-code-not-shown-again = 没有任何改动，恢复码也不会再次显示。如果你手头没有最新的恢复码，请到[你的账号]中获取新的。

account-account = 账号
account-signed-in-as = 当前登录：[]
account-sign-out = 退出登录
account-confirm-sign-out = 你还有进度尚未同步，退出登录会将其从此浏览器中移除。仍要退出吗？
account-signed-out-offline = 你已退出登录，此浏览器中不再存有你的对局。
account-current-password = 当前密码
account-change-password = 修改密码
account-password-was-changed = 密码已修改，你的其他设备已退出登录。
account-why-replace-code = 如果恢复码丢失或被别人看到，请更换。
account-confirm-password = 确认你的密码
account-replace-code = 更换恢复码

account-devices = 设备
account-this-device = 本设备
account-last-seen = 上次活动：[]
account-disconnect = 下线
account-disconnect-device = 下线设备：{ $device }
account-disconnect-others = 下线其他所有设备
account-device-was-signed-out = 所选设备已退出登录。

account-export = 导出
account-about-export = 把你在本站的所有数据（包括每一局）导出为一个 JSON 文件。
account-export-everything = 导出全部数据
account-confirm-export = 你还有进度尚未同步，文件中不会包含这部分。仍要导出吗？
account-not-exported = 未导出任何内容
account-sign-in-to-export = 登录已失效，请[登录]后重新导出。
account-deletion = 删除账号
account-about-deletion = 这会从服务器和此浏览器中永久删除你的对局、统计和设置。其他已登录的设备会在下次打开本站时删除各自的副本。
account-your-password = 你的密码
account-delete-account = 删除账号
account-account-was-deleted = 你的账号已删除
account-after-deletion = 该账号的对局、统计和设置已从服务器和此浏览器中删除。
account-play-as-guest = 以游客身份玩
account-browser-on-system = { $system } 上的 { $browser }
account-unknown-browser-on-system = { $system } 上的未知浏览器
account-unknown-browser = 未知浏览器

## The table's dialogs

menus-can-you-win = 这局蜘蛛纸牌，你能赢吗？{ $game }。
menus-no-such-deal = 链接中的牌局无效
menus-needs-scripts = 需要启用 JavaScript 和 WebAssembly 才能玩。
menus-browser-too-old = 此浏览器无法运行本游戏。请使用 Safari 16.4、Chrome 111、Firefox 121 或更高版本，并启用 WebAssembly。
menus-not-loaded = 无法加载游戏，请检查网络后刷新页面。
menus-table-help = 按方向键选牌，按回车键移动，按 Shift 加回车键拿起。按问号键列出快捷键。

menus-pages = 页面
menus-settings = 设置
menus-close = 关闭
menus-share = 分享
menus-copy-or-open-record = 复制或打开牌谱
menus-back-to-last-game = 返回上次没玩完的对局
menus-start-untimed = 不限时重玩
menus-fullscreen = 全屏
menus-more = 更多
menus-keys = 快捷键
menus-read-column = 朗读当前列
menus-read-table = 朗读整个牌桌

menus-choose-a-game = 选择模式
menus-about-classic = 不用着急，慢慢想。
menus-about-timed = 十分钟，拼得分。
menus-simplest = 最简单
menus-harder = 较难
menus-hardest = 最难
menus-solve-another = 求解其他应用的牌局

menus-about-solver = 看过制胜一步或解法后，此牌局的胜利都记为有辅助。
menus-can-i-win = 我还能赢吗？
menus-winning-move = 告诉我一步制胜走法
menus-take-me-back = 带我退回还能赢的局面
menus-watch-solution = 观看解法

menus-look = 外观
menus-motion-and-sound = 动画和声音
menus-play = 游戏
menus-coaching = 教练指导
menus-about-coaching = 显示胜算会将对局记为有指导。

menus-records = 牌谱
menus-this-game = 本局
menus-copy-record = 复制牌谱
menus-paste-record = 粘贴牌谱
menus-open-record = 打开牌谱
menus-language = 语言
menus-automatic = 自动
menus-language-later = 语言将在下次加载页面时更改。

## The names of settings

setting-cards = 牌面样式
setting-back = 牌背
setting-felt = 桌布
setting-theme = 主题
setting-effects = 视觉特效
setting-speed = 移牌速度
setting-dim = 调暗不能移动的牌
setting-sound = 声音
setting-deals = 新牌局
setting-tap = 点击纸牌时
setting-double-tap = 双击桌布撤销
setting-left-handed = 左手布局
setting-clock = 经典模式显示用时
setting-letters = 单字母快捷键
setting-tips = 提示与提醒
setting-spare-copy = 在服务器上保留我的牌局备份
setting-suits = 花色
setting-grade = 牌局难度
setting-no-undo = 无撤销，无教练
setting-chance = 显示胜算
setting-unseen = 统计未见牌

## Their values

value-on = 开
value-off = 关
value-auto = 跟随系统
value-traditional = 传统
value-large = 大字
value-four-colour = 四色牌面
value-large-four-colour = 大号四色
value-blue = 蓝色
value-crimson = 深红
value-plum = 梅紫
value-charcoal = 炭黑
value-green = 绿色
value-ocean = 海蓝
value-wine = 酒红
value-slate = 青灰
value-light = 浅色
value-dark = 深色
value-normal = 正常
value-slow = 慢
value-fast = 快
value-winnable = 保证有解
value-random = 完全随机
value-moves = 直接移动
value-picks = 先拿起
value-easy-at-first = 从简单开始
value-any = 不限

## The rules page

rules-title = 玩法说明
rules-description = 蜘蛛纸牌经典模式和限时模式的玩法：规则、操作、计分和技巧。
rules-goal = 把同花色的牌从K到A排成一套。每凑齐一套，就会从牌桌上收走。清空牌桌就赢了。
rules-contents = 本页内容

rules-name-move = 从大到小接牌
rules-name-run = 顺子一起移动
rules-name-turn-up = 翻开暗牌
rules-name-empty-column = 利用空列
rules-name-deal = 走不动就发牌
rules-name-sequence = 收齐一套
rules-name-draw-piles = 五个牌堆
rules-name-free-column = 自由列
rules-statement-move = 一张牌可以放在任何点数比它大1的牌上，花色不限。A上不能放牌，K只能放进空列。
rules-statement-run = 花色相同、点数连续递减的牌叫顺子。顺子可以整组移动，也可以只移动后面一段。不同花色的牌可以按顺序叠放，但不能一起移动。
rules-statement-turn-up = 暗牌上面一旦没有牌压着，就会自动翻开。
rules-statement-empty-column = 空列可以放任何牌或顺子。
rules-statement-deal = 发牌会给每一列添一张新牌，不管接不接得上。
rules-statement-sequence = 从K到A的顺子就是完整的一套，会自动从牌桌上收走。
rules-statement-draw-piles = 五个牌堆取代了牌库。每个牌堆都会亮出将发到第1列的那张牌，先发哪个由你决定。有空列也能发牌。
rules-statement-free-column = 第九列开局时是空的，发牌也不会发到这里。从未往这里放过牌而获胜，可得奖励分。放过之后，即使撤销也拿不回奖励。
rules-picture-move = 黑桃8移到红桃9上。
rules-picture-run = 黑桃9、8、7一起移动。如果中间是红桃8，就只有黑桃7能移动。
rules-picture-turn-up = 黑桃5移到6上，原先被它压住的牌翻开了，是红桃Q。
rules-picture-empty-column = 黑桃K和Q从红桃3上移到空列。
rules-picture-deal = 牌库把2发到7上，把J发到Q上，把9发到4上。
rules-picture-sequence = 十三张黑桃从K到A依次排好。
rules-picture-draw-piles = 五个牌堆分别亮出4、K、8、2和J。发出第三堆后，其中的黑桃8落在第1列的黑桃9上。
rules-picture-free-column = 红桃4移入自由列，露出黑桃9。
rules-moves-together = 三张一起移动
rules-moves-alone = 只有7能移动
rules-free = 自由列

rules-chapter-moving = 移动纸牌
rules-chapter-classic = 经典模式
rules-chapter-timed = 限时模式
rules-chapter-strategy = 技巧
rules-chapter-controls = 操作
rules-chapter-keys = 快捷键

rules-document-classic =
    <section>
      <h3>玩法</h3>
      <p>共104张牌，分十列，有一种、两种或四种花色。收齐八套即获胜。</p>
      <ul>
        <li>牌库可以发五次牌，每次给每一列发一张。</li>
        <li>有空列时不能发牌，除非牌桌上的牌不足十张。</li>
        <li>最多可以撤销300步，刷新页面后也一样，得分会随之恢复。</li>
      </ul>
    </section>
    <section>
      <h3>计分</h3>
      <p>开局有500分。每移动一步或发一次牌扣1分，扣到0为止；每收齐一套加100分。例如，用120步获胜可得1180分。提示不扣分。</p>
      <p><a class="button" href="/?mode=classic">玩经典模式</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>玩法</h3>
      <p>共78张牌，分八列，有一种或两种花色，限时十分钟。收齐第六套、时间用完或点击“结束”时，本局结束。</p>
      <ul>
        <li>五个牌堆取代了牌库，另外还有一个自由列，见下图。</li>
        <li>最多只能撤销到上一次发牌或收牌之后。</li>
        <li>“暂停”会停止计时并隐藏牌面。练习时，离开标签页或刷新页面也会暂停。</li>
        <li>想不计时慢慢学，可以选<em>不限时练习</em>。这样的对局不计最高分。</li>
      </ul>
    </section>
    <section>
      <h3>计分</h3>
      <table>
        <thead><tr><th scope="col">项目</th><th scope="col">得分</th></tr></thead>
        <tbody>
          <tr><td>每翻开一张暗牌（共30张）</td><td>25</td></tr>
          <tr><td>每收齐一套</td><td>100</td></tr>
          <tr><td>结束时的时间奖励</td><td>剩余秒数 × 套数 ÷ 6</td></tr>
          <tr><td>不用自由列获胜</td><td>100</td></tr>
        </tbody>
      </table>
      <p>假如翻开20张牌，收齐3套，结束时还剩120秒，得分就是 500 + 300 + 60 = 860。走牌只花时间，不扣分，所以走不动时，点“结束”比干等得分更高。</p>
      <p><a class="button" href="/?mode=timed">玩限时模式</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>通用技巧</h3>
      <p>多翻暗牌，优先挖最短的那一列：牌桌上没有什么比空列更宝贵。发牌前先把值得走的牌都走完，因为一发牌，理好的牌就全被压住了。</p>
    </section>
    <section>
      <h3>单色</h3>
      <p>只要顺序对，牌就能一起移动，所以最怕的是无处可放。先移大牌，小牌才好跟着接上。除非能翻开暗牌，否则别让K占掉空列。</p>
    </section>
    <section>
      <h3>双色</h3>
      <p>尽量接同花色。做不到时，就把杂色牌集中到一两列本来就乱的牌上，让其余各列保持整齐。用空列作中转，把杂色牌倒换成顺子，用完再把它腾空。</p>
    </section>
    <section>
      <h3>四色</h3>
      <p>多数时候只能接不同花色，而每接一次都会锁住下面的牌。动手前先想好先后顺序；杂色牌尽量从大牌接起，这样能用得更久。用A压牌要当心。数一数哪种花色的十三个点数都已露面，把空列用在收齐这一套上。</p>
    </section>
rules-document-controls =
    <section>
      <h3>纸牌</h3>
      <ul>
        <li><strong>点击</strong>一张牌，它会移到最合适的位置：优先同花色，其次是其他花色，最后是空列。再点一次会换到下一个位置。点击不会自动把牌放进自由列。</li>
        <li>用鼠标、手指或触控笔<strong>拖动</strong>一张牌或一组顺子，在目标列的任意位置松开即可。</li>
        <li><strong>长按</strong>一张牌把它拿起，再点击要放的位置。也可以在“设置”中改成一点就拿起。</li>
        <li>点击<strong>某列下方</strong>的桌面，相当于点击该列可移动的牌。列很长时，同花色连牌的中间部分会折叠。</li>
        <li>某一列太长看不清时，点击列顶的按钮可以把它<strong>展开</strong>。</li>
        <li>使用<strong>屏幕阅读器</strong>时，每一列、每张牌都有名称，移牌、发牌、提示和无效操作都会播报。</li>
      </ul>
    </section>
    <section>
      <h3>工具栏</h3>
      <ul>
        <li><strong>菜单</strong>里有“设置”和其他页面。</li>
        <li>点击<strong>显示当前模式</strong>的按钮（如“经典双色”），可以选择下一局的模式、牌局难度，以及能否撤销。</li>
        <li><strong>新游戏</strong>会换一个牌局，你离开的那一局记为输，直到你回去继续并获胜。<strong>重玩本局</strong>相当于撤销所有步骤；在限时和无撤销的游戏中，它也记为输。每一局都保存在<a href="/stats">历史记录</a>中。</li>
        <li><strong>大字牌面</strong>让点数和花色更容易看清。</li>
        <li>每个新牌局都<strong>保证有解</strong>，除非你在“设置”中选了“完全随机”。</li>
      </ul>
    </section>
    <section>
      <h3>对局中</h3>
      <ul>
        <li><strong>撤销</strong>会退回一步，<strong>重做</strong>会把这一步再走回来。</li>
        <li><strong>提示</strong>只根据你看得到的牌，用箭头标出一步有用的走法。</li>
        <li><strong>教练</strong>想得更远，还会说明理由。它同样只看得到你能看到的牌。在“设置”中还可以显示它算出的胜算。两者都会让对局记为<em>有指导</em>：获胜仍然算数，但不参与排名。</li>
        <li><strong>发牌</strong>会给每一列添一张新牌。发之前先找找还有没有牌可走。</li>
        <li>使用键盘时，按 <kbd>F2</kbd> 开始新游戏，按 <kbd>Ctrl+Z</kbd> 撤销，按 <kbd>Ctrl+Y</kbd> 重做。</li>
      </ul>
    </section>
    <section>
      <h3>更多帮助与复盘</h3>
      <ul>
        <li>可以在菜单中选<strong>更多帮助</strong>来询问求解器。求解器能看到所有的牌，可以告诉你还能不能赢、指出一步制胜走法、带你退回去，或演示解法。</li>
        <li>求解器帮过忙的对局记为<em>有辅助</em>：单独统计，不计最高分。看过某个牌局的解法后，再玩这个牌局也是如此。</li>
        <li>对局结束后可以<strong>复盘</strong>：查看胜算曲线和关键失误，还能回到失误处再试一次。图中的虚线表示发牌。</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>进入牌桌</dd>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>选择一列</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>选择一张牌</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>选择整组顺子，或只选最外面的一张</dd>
    <dt><kbd>回车</kbd> 或 <kbd>空格</kbd></dt><dd>移到最合适的位置；再按换下一个位置</dd>
    <dt><kbd>Shift+回车</kbd> 或 <kbd>M</kbd></dt><dd>拿起牌；选好一列后按回车键放下</dd>
    <dt><kbd>Esc</kbd></dt><dd>放回原处</dd>
    <dt><kbd>D</kbd></dt><dd>发牌</dd>
    <dt><kbd>1</kbd> 至 <kbd>5</kbd></dt><dd>从对应的牌堆发牌（限时模式）</dd>
    <dt><kbd>P</kbd></dt><dd>暂停或继续（限时模式）</dd>
    <dt><kbd>H</kbd></dt><dd>提示；再按看下一个</dd>
    <dt><kbd>A</kbd></dt><dd>教练的建议</dd>
    <dt><kbd>S</kbd></dt><dd>更多帮助（求解器）</dd>
    <dt><kbd>U</kbd> 或 <kbd>Ctrl/Cmd+Z</kbd></dt><dd>撤销</dd>
    <dt><kbd>Shift+Ctrl/Cmd+Z</kbd> 或 <kbd>Ctrl+Y</kbd></dt><dd>重做</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>朗读当前列或整个牌桌</dd>
    <dt><kbd>N</kbd> 或 <kbd>F2</kbd></dt><dd>新游戏</dd>
    <dt><kbd>F</kbd></dt><dd>全屏</dd>
    <dt><kbd>?</kbd></dt><dd>显示本列表</dd>
    </dl>

## The server's refusals

error-name-length = 用户名须为{ $fewest }到{ $most }个字符。
error-name-characters = 用户名须以汉字、字母或数字开头，还可以包含空格、英文句点、撇号、连字符和下划线。
error-name-marks = 用户名中每个字母最多带{ $most }个重音或其他附加符号，且同一符号不能连用。
error-name-taken = 该用户名已被使用。
error-password-length = 密码须为{ $fewest }到{ $most }个字符。
error-password-guessable = 这个密码太容易被猜到。
error-wrong-credentials = 用户名或密码错误。
error-wrong-password = 当前密码不正确。
error-wrong-recovery-code = 用户名或恢复码错误。
error-suspended = 此账号已被停用。请联系本站管理员。
error-throttled = 尝试次数过多，请{ $minutes }分钟后再试。
error-over-budget = 今天从这里保存的内容太多了，请明天再试。
error-not-invited = 本站仅限受邀注册，请向站长索取链接。
error-name-fixed = 你的用户名无法更改。
error-signed-out = 你已退出登录，请登录后继续。
error-account-deleted = 此账号已被删除。
error-already-done = 此操作已完成过。
error-other-account = 此浏览器现在登录的是另一个账号。
error-too-many-games = 一次最多只能发送{ $most }局。
error-game-too-large = 有一局无法保存：大小超过了{ $most } MB。
error-game-invalid = 有一局无法保存：{ $cause }。
error-account-full = 有一局无法保存：每个账号最多保存{ $games }局，总大小不超过{ $megabytes } MB。
error-setting-name = 设置项的名称须由1到{ $most }个字母、数字、英文句点、连字符或下划线组成。
error-setting-value = 设置项的值最多{ $most }字节，且不能含有控制字符。
error-setting-time = 设置项的时间超出范围。
error-too-many-settings = 每个账号最多保存{ $most }项设置。
error-not-found = 找不到该对局、对战、锦标赛或玩家。
error-no-daily-deal = 那一天没有每日牌局。
error-not-settled = 对战或锦标赛结算后，才能回放其中的对局。
error-suits = 限时模式只能用1或2种花色。
error-too-many-matches = 你已有{ $most }局在等待对手，达到了上限。
error-tournament-name = 锦标赛名称须为{ $fewest }到{ $most }个字符的纯文本，且至少含有一个汉字、字母或数字。
error-time-limit = 时限须为{ $least }到{ $most }分钟。
error-closing-time = 锦标赛的截止时间须在{ $minutes }分钟到{ $days }天之后。
error-fee = 报名费须为{ $least }到{ $most }筹码。
error-too-many-tournaments = 你最多只能同时举办{ $most }场锦标赛。
error-tournament-closed = 此锦标赛已截止。
error-tournament-full = 此锦标赛名额已满。
error-too-few-chips = 你的筹码不够支付报名费。
error-tournament-removed = 此锦标赛已取消。如果取消时尚未结算，报名费已全部退还。
error-tournament-fixed = 只有主办者能修改锦标赛，且仅限尚未截止、无人报名时。
error-tournament-changed = 你打开页面后，主办者修改了此锦标赛。报名前请再看一遍参赛条件。
error-clock-running = 你的另一局正在计时，请先玩完那一局。
error-match-taken = 那场对战已不再等待对手。
error-no-such-member = 没有使用该用户名的玩家。
error-own-opponent = 这是你自己的用户名。
error-challenge-closed = 挑战的有效期为{ $days }天，此挑战已过期。
error-challenge-full = 每个挑战最多收录{ $most }个成绩，此挑战已满。
error-not-entered = 请先玩完你自己的一局，才能查看别人的。
error-entry-too-large = 提交到挑战的对局不能超过{ $most } kB。
error-entry-invalid = 本局无法提交到挑战：{ $cause }。
error-entry-pasted = 本局无法提交到挑战：它是粘贴的牌局。
error-entry-unfinished = 本局无法提交到挑战：还没玩完。
error-entry-of-other-deal = 本局无法提交到挑战：不是同一个牌局。
error-entry-taken = 本局无法提交到挑战：已有注册玩家提交过。
error-malformed = 无法读取请求：{ $cause }。
error-too-large = 此类请求不能超过{ $most } kB。
error-partly-saved = 这些对局太长，只保存了前{ $saved }局。请再次发送请求以保存其余对局。
error-busy = 服务器繁忙，请稍后再试。
error-disk-full = 服务器磁盘已满，暂时无法保存任何内容。
error-internal = 服务器出错了。
