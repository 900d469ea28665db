word:
  pig-herd: 豬群
  river-2: 河流 II

explain:
  pig-herd: "{at} 的豬群讓這片草原的農夫每座城堡多得 1 分。"

finding:
  lake-action: "放下火山湖 {tile} 的玩家不能行動，並且再進行一個回合。請拿掉這個行動；若你們把它當成一般回合，請寫「rules: {{volcano-lake: plain}}」。"

page:
  option-volcano-lake: 火山湖
  value-extra-turn: 不能行動，再進行一回合
  value-plain: 當成一般回合

gist:
  river-2: 河流 II 先放分岔，最後放火山湖；中間的每塊板塊可以接在任一條支流上，有城堡的湖泊會結束其中一條。
  pig-herd: 有豬群的草原，每座完成的城堡讓農夫多得 1 分。
  volcano-lake: 放下火山湖的玩家不能行動，並且立刻再進行一個回合。

rule:
  river-2:
    title: 河流 II
    words: 分岔 支流 分流
    text:
      - 不能回頭的規則從水源算起，適用於每一條支流，而且支流不能再會合。因此放不下的河流板塊就棄置。
      - 兩種河流一起用時只有一個水源，第一種河流的湖泊留在盒子裡。這些板塊上的旅館和火山，只有搭配各自的擴充才有作用。
  pig-herd:
    title: 豬群
    words: 豬群 豬圈
    text:
      - 以農夫取得該草原分數的玩家都能受益，也可以和自己的豬疊加。它不會替穀倉加分。
  volcano-lake:
    title: 火山湖
    words: 火山湖 再一次
    text:
      - "我們把這兩個回合視為一個雙回合：仙女只給一次分，建築師也不會帶來第三個回合。有些玩家和 JCloisterZone 把它當成一般板塊，也就是 `volcano-lake: plain`。"

dispute:
  branches-meet:
    title: 河流的兩條支流可以再會合嗎？
    text: 不行。在湖泊結束它之前，每條支流都要有自己的開口。
  herd-and-pig:
    title: 我的豬在有豬群的草原上，兩個都算嗎？
    text: 都算，各加 1 分，所以每座城堡你得 5 分。

table:
  explain.pig-herd: 豬群讓這片草原的農夫每座城堡多得 1 分。
  finding.lake-action: 放下這個湖泊的玩家不能行動，並且再進行一個回合。可以在「設定」改用別的玩法。
