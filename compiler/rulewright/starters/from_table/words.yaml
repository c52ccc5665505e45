# What headers and tabs are often called. They only tip a guess: what the cells hold comes first.
# Case, accents, spaces and punctuation don't matter. Where several columns fit, the earlier word wins.
name: >-
  name cardname nom nombre nome naam namn navn nimi nazwa nazev jmeno nev isim nume kartenname bezeichnung
  название имя назва 名前 名称 名稱 名字 卡名 カード名 이름
title: title cardtitle titre titulo titolo titel tytul заголовок タイトル 标题 제목
card: card carte carta karte kaart karta kort карта label heading front recto
id: id cardid
count: >-
  count cardcount itemcount qty quantity copies copy duplication duplicates repeat repeats numberofcopies noofcopies
  nbofcopies numcopies numberindeck amountindeck countindeck quant qnt qnty qt cnt howmany printcount
  quantite qte exemplaires nbexemplaires anzahl anz menge stuck stuckzahl kopien exemplare cantidad cant copias
  ejemplares quantidade qtd qtde quantita qta copie aantal antal antall maara kpl ilosc kopie pocet darab
  adet количество колво кількість копии копий 枚数 数量 數量 张数 張數 수량 매수
maybe_count: >-
  # n nb no nr num number amount amt nombre numero liczba frequency freq x total cards numberofcards numcards
  noofcards nbcartes nombredecartes indeck deck occurrences instances multiplicity print
text: >-
  text cardtext rulestext ruletext rules rule effect effects effecttext ability abilities abilitytext
  texte effet effets texto efecto efectos efeito testo effetto effekt wirkung tekst efekt habilidad
  habilidade fahigkeit текст эффект 効果 效果 テキスト 能力 효과
  description desc body descripcion descricao descrizione beschreibung beschrijving opis popis описание 説明 描述 설명
flavor: >-
  flavor flavour flavortext flavourtext quote lore fluff citation ambiance zitat cita ambientacion
background: >-
  info infos information background story history trivia fact facts funfact anecdote histoire historia geschichte
  hintergrund storia
# What stands over a plain list of words.
list: >-
  word words term terms question answer prompt clue hint left right back front category item english french
  german spanish mot mots wort palabra palavra parola pregunta respuesta frage antwort reponse слово
kind: kind cardtype type typ tipo тип 種類 类型 類型 タイプ
image: >-
  image img art artwork picture pic illustration photo bild imagen imagem immagine afbeelding obraz obrazek
  картинка изображение 画像 图片
color: color colour couleur farbe colore cor kleur kolor цвет
back: back cardback backside reverse verso dos ruckseite dorso reverso retro achterkant rewers рубашка 裏 背面
front: front recto vorderseite anverso frente fronte
notes: >-
  notes note comment comments remark remarks todo status statut changelog commentaire commentaires remarque
  remarques notiz notizen kommentar bemerkung anmerkung notas nota comentarios observaciones commenti uwagi
  заметки комментарий примечание 備考 备注 メモ
numbering: "# no n nr num number numero nummer row index idx unnamed0 cardno cardnumber cardnum serial 番号 编号 序号"
icon: icon icons icone icones icono symbol symbole sprite glyph ikona иконка
cost: cost price cout prix kosten preis coste costo precio custo prezzo koszt цена стоимость コスト 费用
suit: suit suits
rank: rank ranks values
# Keys of JSON and YAML that only hold other keys, and so add nothing to a label.
wrapper: stats attributes attrs properties props data fields info details meta metadata effects value amount
any_tab: sheet feuille feuil tabelle hoja foglio planilha blad arkusz лист cards cartes cartas karten data main all other
red: red rouge rot rojo roja rosso vermelho rood czerwony красный 赤 红
blue: blue bleu bleue blau azul blu blauw niebieski синий 青 蓝
green: green vert verte grun verde groen zielony зеленый 緑 绿
yellow: yellow jaune gelb amarillo giallo amarelo geel желтый 黄
black: black noir noire schwarz negro nero preto zwart czarny черный 黒 黑
white: white blanc blanche weiss blanco bianco branco wit белый 白
orange: orange naranja arancione laranja oranje оранжевый 橙
purple: purple violet violette lila violett morado viola roxo paars фиолетовый 紫
brown: brown marron brun braun marrone bruin коричневый 茶
pink: pink rose rosa roze розовый
grey: grey gray gris grise grau grigio cinza grijs серый 灰
cut: cut removed deleted dropped
total: >-
  total totals totaux totale totales gesamt summe suma somme soma totaal razem celkem итого всего 合計 合计 总计
token: >-
  token tokens counter counters chit chits marker markers jeton jetons pion pions marqueurs ficha fichas
  segnalini gettoni plattchen fiches zetony жетоны トークン
not_cards: >-
  notes note ideas todo stats statistics statistiques statistik summary totals analysis balance balancing math
  calculations calc settings config readme instructions changelog log history playtest playtests legend
  glossary lookup lookups defines definitions keywords icons pivot meta metadata old archive backup template
  scratch rules notizen notas resumen
