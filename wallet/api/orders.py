"""REST views of the shop, orders and top-up codes. Money is in minor units."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.addresses import client_address
from bowang.core.http.api import validated
from wallet.models import Order
from wallet.recharge import codes, orders, paying, shop


class ShopPack(serializers.Serializer[Any]):
    offer = serializers.CharField(help_text="What to order it by. It changes when the pack's terms do.")
    name = serializers.CharField()
    beans = serializers.IntegerField()
    price = serializers.IntegerField(help_text="In minor units.")
    currency = serializers.CharField()


class ShopChannel(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    works_in_wechat = serializers.BooleanField()


class ShopShelf(serializers.Serializer[Any]):
    packs = ShopPack(many=True)
    channels = ShopChannel(many=True)
    takes_codes = serializers.BooleanField()


class OrderWish(serializers.Serializer[Any]):
    offer = serializers.CharField(max_length=64)
    channel = serializers.CharField(max_length=16)


class OrderNote(serializers.Serializer[Any]):
    payer_note = serializers.CharField(max_length=orders.LONGEST_NOTE, allow_blank=True)


class TopUpCode(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=codes.LONGEST_TYPED)


class OrderLine(serializers.Serializer[Any]):
    number = serializers.CharField()
    status = serializers.CharField(help_text="`pending`, `paid`, `expired`, `cancelled` or `failed`.")
    channel = serializers.CharField()
    pack = serializers.CharField()
    beans = serializers.IntegerField()
    price = serializers.IntegerField(help_text="In minor units.")
    currency = serializers.CharField()
    returned = serializers.IntegerField(help_text="Of the price, with refunds under way.")
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField()
    paid_at = serializers.DateTimeField(allow_null=True)


class OrderCheckout(serializers.Serializer[Any]):
    url = serializers.CharField(
        required=False, help_text="A page to pay on. Ask for the order anew before each use."
    )
    qr = serializers.CharField(required=False, help_text="Text to show as a QR code.")
    instructions = serializers.CharField(required=False, help_text="For an offline transfer.")


class OrderRefund(serializers.Serializer[Any]):
    amount = serializers.IntegerField()
    beans = serializers.IntegerField()
    status = serializers.CharField(help_text="`pending`, `done` or `failed`.")
    is_chargeback = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class OrderInFull(OrderLine):
    note = serializers.CharField(help_text="Why it was not paid.")
    payer_note = serializers.CharField()
    transaction = serializers.CharField()
    checkout = serializers.SerializerMethodField(help_text="Empty unless it can be paid now.")
    refunds = serializers.SerializerMethodField()

    @extend_schema_field(OrderCheckout)
    def get_checkout(self, order: Order) -> object:
        return self.context["checkout"] if "checkout" in self.context else shop.how_to_pay(order)

    @extend_schema_field(OrderRefund(many=True))
    def get_refunds(self, order: Order) -> object:
        return OrderRefund(shop.returned(order), many=True).data


class Shop(APIView):
    @extend_schema(responses=ShopShelf)
    def get(self, request: Request) -> Response:
        """The packs on sale, and the ways to pay."""
        return Response(ShopShelf(shop.shelf()).data)


class Orders(ListAPIView[Order]):
    """Your recharges, newest first."""

    serializer_class = OrderLine

    def get_queryset(self) -> QuerySet[Order]:
        return shop.records(signed_in(self.request))

    @extend_schema(request=OrderWish, responses={201: OrderInFull})
    def post(self, request: Request) -> Response:
        """Order a pack. The same wish again gives the order that is waiting."""
        return Response(
            _ready_to_pay(request, shop.buy(request, **validated(OrderWish, request))), status=201
        )


class OneOrder(APIView):
    @extend_schema(responses=OrderInFull)
    def get(self, request: Request, number: str) -> Response:
        """One of your orders, with how to pay it or its refunds."""
        return Response(_ready_to_pay(request, shop.order_for(signed_in(request), number)))

    @extend_schema(request=OrderNote, responses=OrderInFull)
    def put(self, request: Request, number: str) -> Response:
        """Tell staff that an offline transfer is made, with your own reference. An empty one unsays it."""
        order = shop.order_for(signed_in(request), number)
        note = validated(OrderNote, request)["payer_note"]
        orders.annotate(order=order, note=note, is_claimed=bool(note))
        return Response(OrderInFull(order).data)

    @extend_schema(responses={200: OrderInFull})
    def delete(self, request: Request, number: str) -> Response:
        """Cancel an order that you have not paid."""
        order = shop.order_for(signed_in(request), number)
        orders.cancel(order=order)
        return Response(OrderInFull(order).data)


class Redemptions(APIView):
    @extend_schema(request=TopUpCode, responses={201: OrderInFull})
    def post(self, request: Request) -> Response:
        """Redeem a top-up code."""
        typed = validated(TopUpCode, request)["code"]
        order = codes.redeem(user=signed_in(request), typed=typed, address=client_address(request))
        return Response(OrderInFull(order).data, status=201)


def _ready_to_pay(request: Request, order: Order) -> object:
    return OrderInFull(order, context={"checkout": paying.checkout(order, shop.visit(request, order))}).data


urlpatterns = [
    path("wallet/shop/", Shop.as_view()),
    path("wallet/orders/", Orders.as_view()),
    path("wallet/orders/<slug:number>/", OneOrder.as_view()),
    path("wallet/redemptions/", Redemptions.as_view()),
]
