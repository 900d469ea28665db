finding:
  river-first: "{tile} 是陸地板塊，但河流板塊要先放完，還剩 {left} 塊。請先放河流。"
  river-first.over: "{tile} 是河流板塊，但河流已經結束。請檢查板塊。"
  river-broken: "{at} 的 {tile} 沒有接續河流。請把它的河道接在河流的開口上。"
  lake-early: 湖泊要最後放，還有 {left} 塊河流板塊沒放。請先放那些。
  river-turns-back.downstream: "{at} 的 {tile} 與上一個河灣轉向相同，河流會回頭。請轉向另一邊，或改用 river: no-u-turn。"
  river-turns-back.no-u-turn: "{at} 的 {tile} 與前一塊轉向相同，形成 U 形迴轉。請轉向另一邊。"
  river-turns-back.ring: 經過 {at} 的 {tile} 的河流繞成了一圈。請檢查這些板塊。

page:
  option-river: 河流
  value-downstream: 永不回頭
  value-no-u-turn: 只禁止 U 形迴轉

gist:
  river: 遊戲從水源開始；所有河流板塊都要接續河道，放完才放陸地板塊，湖泊最後放。
  river-course: 河流不能朝水源回頭，所以河灣必須左右交替。

rule:
  river:
    title: 河流
    words: 河流 水源 湖泊 橋
    text:
      - 原本的起始板塊留在盒內。米寶照常可放在河流板塊上，但不能放在水上。河流會隔開草原，但草原可繞過水源和湖泊。
  river-course:
    title: 河流的走向
    words: 河流 迴轉 轉彎 回頭
    text:
      - "各出版社的說法不同。使用 `river: no-u-turn` 時，只禁止連續兩塊板塊朝同一邊轉彎；因此無處可放的河流板塊則棄置。"

dispute:
  field-round-source:
    title: 草原會繞過水源嗎？
    text: 會，也會繞過湖泊，所以這個農夫連得到兩岸。
  river-divides:
    title: 草原會跨過河流嗎？
    text: 不會。對岸的城堡不算。
  river-turns-back:
    title: 中間隔一塊直河，河流可以朝同一邊轉兩次嗎？
    text: "預設不行，因為河流會回頭。有些出版社允許，也就是 river: no-u-turn。"
